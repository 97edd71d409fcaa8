// The buttons that act on a calculator as a whole: undo, redo, share, export and print.

import { downloadFile, MESSAGE_LENGTH } from "../download.js";
import { visit } from "../navigation.js";
import { ROOT } from "../runtime/root.js";
import { readSaved } from "../storage/saved.js";
import { downloadDocument } from "./files.js";
import { part } from "./parts.js";
import { moveFocus } from "./screen.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {Record<string, (session: Session) => unknown>} */
const TOOLS = {
  undo: (session) => session.add({ kind: "undo" }),
  redo: (session) => session.add({ kind: "redo" }),
  reset: (session) => session.add({ kind: "reset" }),
  print: async (session) => (await session.settled()) && print(),
  share: (session) => share(session, false),
  shareWhole: (session) => share(session, true),
  book: openUnderBook,
  players: openPlayersView,
  export: exportFile,
  markdown: (session) => copyFromPython(session, "markdown", "Markdown", "md"),
  log: (session) => copyFromPython(session, "log", "log", "txt"),
  chat: (session) => copyFromPython(session, "chat", "log", "txt"),
  jump,
};

/** @param {Session} session */
export function listenToTools(session) {
  const { element } = session.screen;
  element.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    // A box of text has the browser's own Undo.
    if (
      /** @type {Element} */ (event.target).matches(
        "textarea, [type=search], [type=text]:not([role=spinbutton])",
      )
    )
      return;
    event.preventDefault();
    session.add({ kind: key === "y" || event.shiftKey ? "redo" : "undo" });
  });
  element.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("[data-tool]");
    if (button instanceof HTMLElement) TOOLS[button.dataset.tool ?? ""]?.(session);
    const copier = /** @type {Element} */ (target).closest("[data-copy]");
    if (copier instanceof HTMLElement) copy(session, "line", copier.dataset.copy ?? "");
  });
}

/** @param {Session} session */
function openPlayersView(session) {
  session.add({ kind: "save" });
  open(`${ROOT.href}#players=${session.openId}`, "players-view", "popup,width=1280,height=720");
}

/** @param {Session} session */
async function openUnderBook(session) {
  if (await session.settled())
    visit(`${session.screen.element.dataset.addressInBook}#${session.subject.link}`);
}

/**
 * @param {Session} session
 * @param {boolean} isWhole Whether private answers go too.
 */
async function share(session, isWhole) {
  if (!(await session.settled())) return;
  const url = new URL(session.screen.element.dataset.address ?? "", location.href);
  url.hash = (isWhole ? (await session.ask("whole_link")).link : session.subject.link) ?? "";
  const { saves } = session.calculator;
  // The file holds what the link does, and so neither the log nor anything private that the link leaves out.
  const asFile = async () => {
    const { document } = await session.ask("read", { source: { link: url.hash.slice(1) } });
    if (document) downloadDocument(document);
  };
  copy(session, "link", url.href, saves ? asFile : () => downloadText(session, url.href, "txt"));
}

/**
 * @param {Session} session
 * @param {string} op Python answers under the same name.
 * @param {string} what
 * @param {string} extension Of the file that is offered if it is long.
 */
async function copyFromPython(session, op, what, extension) {
  if (!(await session.settled())) return;
  const { [op]: text, refused } = await session.ask(op);
  if (refused) session.notices.show("copy", refused, { isBad: true });
  else copy(session, what, text, () => downloadText(session, text, extension));
}

/**
 * @param {Session} session
 * @param {string} text
 * @param {string} extension
 */
function downloadText({ subject, calculator }, text, extension) {
  const name = String(subject.source.document?.name ?? "").trim() || calculator.ids[0];
  downloadFile(`${name.slice(0, 60)}.${extension}`, new Blob([text], { type: "text/plain" }));
}

/**
 * @param {Session} session
 * @param {string} what
 * @param {string} text
 * @param {() => void} [download] Gives the same as a file.
 */
async function copy({ notices }, what, text, download) {
  /** @type {[string, () => void] | undefined} */
  const offer = download && text.length > MESSAGE_LENGTH ? ["Download the file", download] : undefined;
  const advice = offer ? " It is too long for a message in Discord, so send the file there." : "";
  try {
    await navigator.clipboard.writeText(text);
    notices.show("copy", `The ${what} is copied.${advice}`, { isBrief: !offer, offer });
  } catch {
    notices.show("copy", `Copy the ${what} from this box.${advice}`, { toCopy: text, offer });
  }
}

/** @param {Session} session */
async function exportFile(session) {
  if (session.screen.isLive()) await session.settled();
  // If Python has not started, this is the newest whole document that there is.
  const waiting = session.queue.jobs.findLast((job) => job.kind === "open");
  const saved = (waiting && readSaved(waiting.opening.id)?.document) ?? session.subject.source.document;
  if (saved) downloadDocument(saved);
}

/**
 * On a narrow screen the sheet is below the form; this goes from either to the other.
 * @param {Session} session
 */
function jump({ screen: { element } }) {
  const sheet = part(element, ".rw-sheet");
  const isOnSheet = sheet.getBoundingClientRect().top < innerHeight / 2;
  moveFocus(isOnSheet ? part(element, ".rw-entry") : sheet);
}
