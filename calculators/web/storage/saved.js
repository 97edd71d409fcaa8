// Saved characters and fights. Each has a key of its own, so that tabs cannot overwrite each other's.

import { FORMAT, isDate, parse, SPARE, site } from "./areas.js";
import { fingerprint } from "./ids.js";
import { markCopied, uncopied } from "./inherited.js";

/**
 * @typedef {{game: string, calculator: string, name?: string}} SavedDocument
 * @typedef {object} Saved
 * @property {string} id
 * @property {SavedDocument} document
 * @property {boolean} pinned Whether it keeps its own readings.
 * @property {number | undefined} updated Nothing, if the date is damaged.
 */

/**
 * A record as it is stored, whether or not it can be read.
 * @param {string} id
 */
export function readRecord(id) {
  return site.readText(`saved:${id}`) ?? uncopied.get(id);
}

/**
 * Whether it worked.
 * @param {string} id
 * @param {string | undefined} text Nothing, to delete the record.
 */
export function writeRecord(id, text) {
  if (!site.writeText(`saved:${id}`, text)) return false;
  if (text === undefined) site.writeText(`${SPARE}figures:${id}`, undefined);
  return !uncopied.has(id) || markCopied(id) || text !== undefined;
}

/** Each edit asks about the same record several times, and a long log is slow to go through. */
let lastRead = { text: "", revision: "" };

/**
 * Changes whenever the record does.
 * @param {string} id
 */
export function revisionOf(id) {
  const text = readRecord(id);
  if (text && text !== lastRead.text) lastRead = { text, revision: fingerprint(text) };
  return text && lastRead.revision;
}

/** @param {string} id */
export function readSaved(id) {
  return parseRecord(id, readRecord(id));
}

/**
 * @param {string} id
 * @param {string | undefined} text
 * @returns {Saved | undefined}
 */
export function parseRecord(id, text) {
  const { format = FORMAT, document, pinned, updated } = parse(text) ?? {};
  const isWhole = typeof document?.game === "string" && typeof document.calculator === "string";
  if (format !== FORMAT || !isWhole) return undefined;
  return { id, document, pinned: Boolean(pinned), updated: isDate(updated) ? updated : undefined };
}

/**
 * Whether it worked.
 * @param {string} id
 * @param {{document: SavedDocument, pinned: boolean}} saved
 */
export function writeSaved(id, { document, pinned }) {
  return writeRecord(id, JSON.stringify({ format: FORMAT, document, pinned, updated: Date.now() }));
}

export function savedIds() {
  return [...new Set([...site.keys("saved:"), ...uncopied.keys()])];
}

/**
 * @param {Saved} saved
 * @param {string} noun What its calculator calls the things that it saves.
 */
export function savedName({ document }, noun) {
  return String(document.name ?? "").trim() || `Unnamed ${noun}`;
}

/** All of this site's, the last edited first, and the ids of the records that cannot be read. */
export function listSaved() {
  const ids = savedIds();
  const read = ids.map(readSaved);
  return {
    saved: read.filter((saved) => !!saved).sort((one, other) => (other.updated ?? 0) - (one.updated ?? 0)),
    unreadable: ids.filter((_, at) => !read[at]),
  };
}

/**
 * @param {Saved} saved
 * @param {{game: string, ids: string[]}} calculator With its former ids.
 */
export function belongsTo({ document }, { game, ids }) {
  return document.game === game && ids.includes(document.calculator);
}
