// Draws the list of saved characters, with those that are damaged, deleted or another site's.

import { listDeleted } from "../storage/deleted.js";
import { neighboursSaved } from "../storage/neighbours.js";
import { belongsTo, listSaved, parseRecord, readRecord, savedName } from "../storage/saved.js";
import { part } from "./parts.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {{id: string, name: string, note: string, tools: string[], isOpen?: boolean}} Row
 */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {Session} session
 * @param {HTMLElement} library
 */
export function drawLibrary(session, library) {
  const { saved, unreadable } = listSaved();
  const ours = saved.filter((one) => belongsTo(one, session.calculator));
  const summary = [
    `${ours.length} here`,
    stateOf(session),
    unreadable.length > 0 && `${unreadable.length} damaged`,
  ];
  part(library, "[data-save-state]").textContent = summary.filter(Boolean).join(" · ");
  if (!library.hasAttribute("open")) return;
  const damaged = unreadable.map((id) => ({
    id,
    name: nameOf(session, undefined),
    note: "It is damaged, or from a newer version.",
    tools: ["download", "delete"],
  }));
  drawRows(library, ".rw-saved", [...ours.map((one) => savedRow(session, one)), ...damaged]);
  drawRows(library, ".rw-elsewhere", [
    ...deletedRows(session),
    ...bookRows(session, saved),
    ...neighbourRows(session),
  ]);
}

/**
 * @param {Session} session
 * @param {import("../storage/saved.js").Saved | undefined} saved
 */
export function nameOf({ calculator }, saved) {
  if (!saved) return "A record that cannot be read";
  return savedName(saved, calculator.saves);
}

/** @param {Session} session */
function stateOf({ subject, queue, screen }) {
  if (queue.hasWork && !screen.isLive()) return "Waiting to save";
  if (subject.isStored && !subject.isUnsaved) return "This is saved";
  return subject.isBlank ? "Saves as you edit" : "This is not saved";
}

/**
 * @param {Session} session
 * @param {import("../storage/saved.js").Saved} saved
 * @returns {Row}
 */
function savedRow(session, saved) {
  const { id, updated } = saved;
  return {
    id,
    name: nameOf(session, saved),
    note: updated === undefined ? "Its date is damaged." : WHEN.format(updated),
    tools: ["load", "delete", ...(updated === undefined ? ["download"] : ["rename", "duplicate"])],
    isOpen: id === session.subject.id,
  };
}

/** @param {Session} session */
function deletedRows(session) {
  return listDeleted().flatMap(({ id, text }) => {
    const saved = parseRecord(id, text);
    if (readRecord(id) !== undefined || (saved && !belongsTo(saved, session.calculator))) return [];
    const note = "Deleted. It can be restored until this tab is closed.";
    return [{ id, name: nameOf(session, saved), note, tools: ["restore"] }];
  });
}

/**
 * In a folder of house rules, those that are saved under its book.
 * @param {Session} session
 * @param {import("../storage/saved.js").Saved[]} saved
 */
function bookRows(session, saved) {
  const inBook = { game: session.screen.element.dataset.book ?? "", ids: session.calculator.ids };
  return saved
    .filter((one) => belongsTo(one, inBook))
    .map((one) => ({
      id: one.id,
      name: nameOf(session, one),
      note: "Saved under the book.",
      tools: ["bring"],
    }));
}

/** @param {Session} session */
function neighbourRows({ calculator }) {
  const paths = neighboursSaved().flatMap((saved) => (belongsTo(saved, calculator) ? [saved.path] : []));
  return [...new Set(paths)].map((path) => ({
    id: path,
    name: `${paths.filter((other) => other === path).length} at another site`,
    note: location.host + path,
    tools: ["adopt"],
  }));
}

/**
 * @param {HTMLElement} library
 * @param {string} selector
 * @param {Row[]} rows
 */
function drawRows(library, selector, rows) {
  const list = part(library, selector);
  const signature = JSON.stringify(rows);
  if (list.dataset.drawn === signature) return;
  list.dataset.drawn = signature;
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...rows.map((row) => drawRow(library, row)));
  if (hadFocus) part(library, "summary").focus();
}

/**
 * @param {HTMLElement} library
 * @param {Row} row
 */
function drawRow(library, { id, name, note, tools, isOpen = false }) {
  const { content } = /** @type {HTMLTemplateElement} */ (part(library, "template"));
  const item = /** @type {HTMLElement} */ (part(content, "li").cloneNode(true));
  item.dataset.id = id;
  item.ariaCurrent = String(isOpen);
  part(item, "b").textContent = name;
  part(item, "small").textContent = note;
  part(item, "[data-tool=load]").toggleAttribute("disabled", !tools.includes("load"));
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (item.querySelectorAll(".rw-button"))) {
    if (tools.includes(button.dataset.tool ?? "")) button.ariaLabel = `${button.textContent} ${name}`;
    else button.remove();
  }
  return item;
}
