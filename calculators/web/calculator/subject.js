// What a calculator has open, and how that stands in storage.

import { newId, readReadings, readSaved, writeSaved } from "./storage.js";

/**
 * @typedef {object} Subject
 * @property {{document?: string, link?: string, file?: string}} source
 * @property {boolean} pinned Whether it keeps its own readings, as what comes from someone else does.
 * @property {string} [saved] Its id in storage.
 * @property {object} state How it is being looked at; only Python reads this.
 * @typedef {{saved: string, readings: string}} Stamp
 */

/** @type {Subject} */
export const BLANK = { source: {}, pinned: false, state: {} };

/** @param {string | undefined} id */
export function storedSubject(id) {
  const saved = readSaved(id);
  return (
    saved && {
      source: { document: JSON.stringify(saved.document) },
      pinned: Boolean(saved.pinned),
      saved: id,
    }
  );
}

/**
 * Its id, or nothing if storage is full or blocked.
 * @param {Subject} subject
 */
export function store({ source, pinned, saved }) {
  const id = saved ?? newId();
  if (!writeSaved(id, { document: JSON.parse(source.document ?? ""), pinned, updated: Date.now() }))
    return undefined;
  if (!saved) navigator.storage?.persist?.().catch(() => {});
  return id;
}

/**
 * What storage holds for it now, by which to notice another tab's changes.
 * @param {Subject} subject
 * @param {string} game
 * @returns {Stamp}
 */
export function stamp({ saved }, game) {
  return { saved: JSON.stringify(readSaved(saved) ?? ""), readings: JSON.stringify(readReadings(game)) };
}

/**
 * @param {Stamp} one
 * @param {Stamp} other
 */
export function differs(one, other) {
  return one.saved !== other.saved || one.readings !== other.readings;
}
