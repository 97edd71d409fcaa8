// Edits that storage had no room for. Their tab holds them, so that a backup made in any tab has them.

import { FORMAT, tab } from "./areas.js";
import { revisionOf, writeSaved } from "./saved.js";

/**
 * @typedef {object} Unsaved
 * @property {string} id
 * @property {string} [revision] Of the stored record that the edits were made to.
 * @property {{format: number, document: object, pinned: boolean, updated: number}} record
 */

/** How long other tabs have to answer. */
const ANSWER_MS = 150;
/** @type {BroadcastChannel | undefined} */
let opened;

/** From the first call on, this tab answers the others. */
function openChannel() {
  opened ??= new BroadcastChannel(`${tab.prefix}unsaved`);
  opened.onmessage = ({ data }) => data === "ask" && opened?.postMessage(heldHere());
  return opened;
}

/**
 * Whether storage took it. If not, this tab holds it.
 * @param {string} id
 * @param {{document: import("./saved.js").SavedDocument, pinned: boolean}} saved
 */
export function saveOrHold(id, saved) {
  const isSaved = writeSaved(id, saved);
  const record = { format: FORMAT, ...saved, updated: Date.now() };
  tab.write(`unsaved:${id}`, isSaved ? undefined : { id, revision: revisionOf(id), record });
  if (!isSaved) openChannel();
  return isSaved;
}

/**
 * For edits that the reader has given up, or that have moved to another id.
 * @param {string} id
 */
export function dropUnsaved(id) {
  tab.write(`unsaved:${id}`, undefined);
}

/**
 * @param {string} id
 * @returns {object | undefined}
 */
export function heldDocument(id) {
  return tab.read(`unsaved:${id}`)?.record?.document;
}

/** What this tab and the site's other tabs hold. */
export async function allUnsaved() {
  const [all, channel, listening] = [heldHere(), openChannel(), new AbortController()];
  channel.addEventListener("message", ({ data }) => Array.isArray(data) && all.push(...data), listening);
  channel.postMessage("ask");
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  listening.abort();
  return all;
}

/** @returns {Unsaved[]} */
function heldHere() {
  return tab.keys("unsaved:").flatMap((id) => tab.read(`unsaved:${id}`) ?? []);
}
