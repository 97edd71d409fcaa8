// The buttons that act on a calculator as a whole: undo, share, export and print.

import { part } from "./parts.js";
import { moveFocus } from "./screen.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {Record<string, (session: Session) => unknown>} */
const COMMANDS = {
  undo: async (session) => (await session.settled()) && session.undo(),
  reset: (session) => session.reset(),
  print: async (session) => (await session.settled()) && print(),
  share,
  export: exportFile,
  markdown: copyMarkdown,
  jump,
};

/** @param {Session} session */
export function listenToCommands(session) {
  session.element.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("[data-command]");
    if (button instanceof HTMLElement) COMMANDS[button.dataset.command ?? ""]?.(session);
  });
}

/** @param {Session} session */
async function share(session) {
  if (!(await session.settled())) return;
  const url = new URL(session.element.dataset.address ?? "", location.href);
  url.hash = session.link;
  copy(session, "link", url.href);
}

/** @param {Session} session */
async function copyMarkdown(session) {
  if (!(await session.settled())) return;
  const { markdown, refused } = await session.ask("markdown", session.subject);
  if (refused) session.notices.show("copy", refused, { isBad: true });
  else copy(session, "Markdown", markdown);
}

/**
 * @param {Session} session
 * @param {string} what
 * @param {string} text
 */
async function copy({ notices }, what, text) {
  try {
    await navigator.clipboard.writeText(text);
    notices.show("copy", `The ${what} is copied.`, { isBrief: true });
  } catch {
    notices.show("copy", `Copy the ${what} from this box.`, { toCopy: text });
  }
}

/** @param {Session} session */
async function exportFile(session) {
  await session.settled();
  const text = session.lastDocument();
  if (!text) return;
  const saved = JSON.parse(text);
  const file = new Blob([JSON.stringify(saved, null, 2), "\n"], { type: "application/json" });
  // The browser makes the name safe for a file.
  const download = `${
    String(saved.name ?? "")
      .trim()
      .slice(0, 60) || `${saved.game} ${session.saves}`
  }.json`;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download }).click();
}

/**
 * On a narrow screen the sheet is below the form; this goes from either to the other.
 * @param {Session} session
 */
function jump({ element }) {
  const sheet = part(element, ".rw-sheet");
  const isOnSheet = sheet.getBoundingClientRect().top < innerHeight / 2;
  moveFocus(isOnSheet ? part(element, ".rw-entry") : sheet);
}
