// The list of saved characters, with what can be done to each.

import { part } from "./parts.js";
import { listSaved, newId, onStorageChange, readSaved, writeSaved } from "./storage.js";
import { BLANK } from "./subject.js";

/** @typedef {import("./session.js").Session} Session */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {Record<string, (session: Session, id: string) => unknown>} */
const COMMANDS = {
  new: (session) => session.open({ ...BLANK, done: () => goToName(session) }),
  import: ({ element }) => part(element, "[type=file]").click(),
  load: (session, id) => session.openSaved(id, { done: () => closeList(session) }),
  rename: (session, id) => session.openSaved(id, { done: () => goToName(session) }),
  duplicate,
  delete: remove,
};

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function mountLibrary(session, signal) {
  const library = part(session.element, ".rw-library");
  library.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("[data-command]");
    if (!(button instanceof HTMLElement)) return;
    COMMANDS[button.dataset.command ?? ""](session, button.closest("li")?.dataset.id ?? "");
  });
  library.addEventListener("change", ({ target }) =>
    importFile(session, /** @type {HTMLInputElement} */ (target)),
  );
  const redraw = () => draw(session, library);
  library.addEventListener("toggle", redraw);
  session.element.addEventListener("rulewright:updated", () => setTimeout(redraw));
  onStorageChange(redraw, signal);
  redraw();
}

/**
 * @param {Session} session
 * @param {HTMLElement} library
 */
function draw(session, library) {
  const all = listSaved(session.game, session.ids);
  const isKept = all.some(({ id }) => id === session.subject.saved) && !session.isUnsaved;
  const state = isKept ? "This is saved" : session.isBlank ? "Saves as you edit" : "This is not saved";
  part(library, "[data-save-state]").textContent = `${all.length} here · ${state}`;
  const list = part(library, ".rw-saved");
  const signature = JSON.stringify([session.subject.saved, all.map(({ id, updated }) => [id, updated])]);
  if (!library.hasAttribute("open") || list.dataset.drawn === signature) return;
  list.dataset.drawn = signature;
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...all.map((saved) => row(session, library, saved)));
  if (hadFocus) part(library, "summary").focus();
}

/**
 * @param {Session} session
 * @param {HTMLElement} library
 * @param {import("./storage.js").Saved & {id: string}} saved
 */
function row(session, library, { id, document: saved, updated }) {
  const { content } = /** @type {HTMLTemplateElement} */ (part(library, "template"));
  const item = /** @type {HTMLElement} */ (part(content, "li").cloneNode(true));
  const name = nameOf(session, saved);
  item.dataset.id = id;
  item.ariaCurrent = String(id === session.subject.saved);
  part(item, "b").textContent = name;
  part(item, "small").textContent = WHEN.format(Number(updated) || 0);
  for (const button of item.querySelectorAll(".rw-button"))
    button.ariaLabel = `${button.textContent} ${name}`;
  return item;
}

/**
 * @param {Session} session
 * @param {import("./storage.js").SavedDocument} saved
 */
function nameOf(session, saved) {
  return String(saved.name ?? "").trim() || `Unnamed ${session.saves}`;
}

/** @param {Session} session */
function closeList({ element }) {
  part(element, ".rw-library").removeAttribute("open");
  part(element, ".rw-library summary").focus();
}

/** @param {Session} session */
function goToName(session) {
  closeList(session);
  const box = /** @type {HTMLInputElement} */ (part(session.element, "[data-types=rename]"));
  box.focus();
  box.select();
}

/**
 * @param {Session} session
 * @param {string} id
 */
function duplicate(session, id) {
  const saved = readSaved(id);
  if (!saved) return;
  const document = { ...saved.document, name: `${nameOf(session, saved.document)} (copy)` };
  if (!writeSaved(newId(), { ...saved, document, updated: Date.now() })) session.notices.notSaved("copy");
}

/**
 * @param {Session} session
 * @param {string} id
 */
function remove(session, id) {
  const saved = readSaved(id);
  if (!saved || !writeSaved(id, null)) return;
  const wasOpen = id === session.subject.saved;
  if (wasOpen) session.open(BLANK);
  const restore = () => {
    if (!writeSaved(id, saved)) {
      session.open({
        ...BLANK,
        source: { document: JSON.stringify(saved.document) },
        pinned: saved.pinned,
        save: true,
      });
    } else if (wasOpen) session.openSaved(id);
  };
  session.notices.show(`deleted ${id}`, `Deleted “${nameOf(session, saved.document)}”.`, {
    offer: ["Undo delete", restore],
  });
}

/**
 * @param {Session} session
 * @param {HTMLInputElement} chooser
 */
function importFile(session, chooser) {
  const [file] = chooser.files ?? [];
  if (!file) return;
  const reader = new FileReader();
  reader.onload = () => {
    const source = { file: String(reader.result).split(",")[1] ?? "" };
    session.open({ source, pinned: true, state: {}, save: true, done: () => closeList(session) });
  };
  reader.onerror = () => session.notices.show("opening", "That file could not be read.", { isBad: true });
  // One byte past the limit is enough for the engine to refuse it.
  reader.readAsDataURL(file.slice(0, Number(session.element.dataset.largestFile) + 1));
  chooser.value = "";
}
