// What can be done to the saved characters.

import { onStorageChange } from "../storage/areas.js";
import { deleteSaved, restoreSaved } from "../storage/deleted.js";
import { newId } from "../storage/ids.js";
import { eraseOriginal, hasOriginal } from "../storage/inherited.js";
import { neighboursSaved } from "../storage/neighbours.js";
import { askToKeep } from "../storage/persistence.js";
import { belongsTo, readSaved, writeSaved } from "../storage/saved.js";
import { downloadRecord, readChosen } from "./files.js";
import { drawLibrary, nameOf } from "./library-list.js";
import { part } from "./parts.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {Record<string, (session: Session, id: string) => unknown>} */
const TOOLS = {
  new: (session) => session.open({ id: newId() }, { done: () => goToName(session) }),
  import: ({ screen }) => part(screen.element, "[type=file]").click(),
  load: (session, id) => openSaved(session, id, closeList),
  rename: (session, id) => openSaved(session, id, goToName),
  download: (_, id) => downloadRecord(id),
  duplicate,
  delete: remove,
  restore,
  adopt,
  bring,
  persist: async ({ notices }) => notices.show("persist", await askToKeep()),
};

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function mountLibrary(session, signal) {
  const { element } = session.screen;
  const library = part(element, ".rw-library");
  library.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("[data-tool]");
    if (!(button instanceof HTMLElement)) return;
    TOOLS[button.dataset.tool ?? ""](session, button.closest("li")?.dataset.id ?? "");
  });
  library.addEventListener("change", ({ target }) =>
    importFile(session, /** @type {HTMLInputElement} */ (target)),
  );
  const redraw = () => drawLibrary(session, library);
  library.addEventListener("toggle", redraw);
  for (const event of ["rulewright:updated", "rulewright:waiting"])
    element.addEventListener(event, () => setTimeout(redraw));
  onStorageChange(redraw, signal);
  redraw();
}

/**
 * @param {Session} session
 * @param {string} id
 * @param {(session: Session) => void} next
 */
function openSaved(session, id, next) {
  if (id === session.subject.id) next(session);
  else session.open({ id }, { done: () => next(session) });
}

/** @param {Session} session */
function closeList({ screen: { element } }) {
  part(element, ".rw-library").removeAttribute("open");
  part(element, ".rw-library summary").focus();
}

/** @param {Session} session */
async function goToName(session) {
  const nameBox = () => session.screen.element.querySelector("[data-types=rename]");
  closeList(session);
  await session.settled();
  // Something that is being played has its name box under Edit.
  if (!nameBox()) session.edit(["mode", "edit"]);
  const box = (await session.settled()) && nameBox();
  if (!(box instanceof HTMLInputElement)) return;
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
  const document = { ...saved.document, name: `${nameOf(session, saved)} (copy)` };
  if (!writeSaved(newId(), { ...saved, document })) session.notices.noRoomFor("a copy");
}

/**
 * @param {Session} session
 * @param {string} id
 */
function remove(session, id) {
  const { notices, subject } = session;
  const name = nameOf(session, readSaved(id));
  const isDeleted = deleteSaved(id);
  if (hasOriginal(id) && (!isDeleted || subject.isUnsaved)) {
    const text = `“${name}” still takes room, since it was saved when all sites at ${location.host} shared their storage.`;
    const erase = () => {
      eraseOriginal(id);
      if (!isDeleted) remove(session, id);
    };
    notices.show("room", text, { offer: ["Delete it for all", erase] });
  }
  if (!isDeleted) return;
  const wasOpen = id === subject.id;
  const opening = subject.opening;
  if (wasOpen) session.open({ id: newId() }, { mayDiscard: true });
  const undo = () => restore(session, id) && wasOpen && session.open(opening);
  notices.show(`deleted ${id}`, `Deleted “${name}”.`, { offer: ["Undo delete", undo] });
}

/**
 * @param {Session} session
 * @param {string} id
 */
function restore({ notices }, id) {
  notices.clear(`deleted ${id}`);
  const isBack = restoreSaved(id);
  if (!isBack) notices.noRoomFor("it yet, so it stays under Saved, as deleted");
  return isBack;
}

/**
 * @param {Session} session
 * @param {string} path Of another site on this host.
 */
function adopt({ calculator, notices }, path) {
  const theirs = neighboursSaved().filter((saved) => saved.path === path && belongsTo(saved, calculator));
  if (!theirs.every((saved) => saved.copyHere())) notices.noRoomFor("them all");
}

/**
 * Copies one that is saved under the book into this folder of house rules.
 * @param {Session} session
 * @param {string} id
 */
function bring(session, id) {
  const [saved, copy] = [readSaved(id), newId()];
  if (!saved) return;
  const document = {
    ...saved.document,
    game: session.calculator.game,
    book: saved.document.game,
    house_rules: undefined,
  };
  if (writeSaved(copy, { document, pinned: false })) openSaved(session, copy, closeList);
  else session.notices.noRoomFor("a copy");
}

/**
 * @param {Session} session
 * @param {HTMLInputElement} chooser
 */
async function importFile(session, chooser) {
  const [file] = await readChosen(session, chooser);
  if (file !== undefined)
    session.open({ id: newId(), file, pinned: true, isUnsaved: true }, { done: () => closeList(session) });
}
