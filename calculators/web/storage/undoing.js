// Changes to what is stored that are made whole or not at all, and can be taken back.

import { site } from "./areas.js";
import { fingerprint } from "./ids.js";

/**
 * Each key that a change wrote, its text before, and the fingerprint of its text after. It is plain JSON.
 * @typedef {[key: string, before: string | null, after: string][]} Receipt
 */

/**
 * Gives what it takes to undo the writes. If they fail, all is put back as it was, and it gives nothing.
 * @param {() => boolean} writing Says whether it worked.
 * @returns {Receipt | undefined}
 */
export function undoable(writing) {
  const before = new Map(site.keys().map((key) => [key, site.readText(key)]));
  const isDone = writing();
  const changed = [...new Set([...before.keys(), ...site.keys()])].filter(
    (key) => site.readText(key) !== before.get(key),
  );
  if (isDone) return changed.map((key) => [key, before.get(key) ?? null, printAt(key)]);
  writeAll(changed.map((key) => [key, before.get(key)]));
  return undefined;
}

/**
 * Takes a change back, but leaves any key that has been written since. Gives those keys, or nothing if there
 * was no room.
 * @param {Receipt} receipt
 */
export function undo(receipt) {
  const isOurs = receipt.map(([key, , after]) => printAt(key) === after);
  const ours = receipt.filter((_, at) => isOurs[at]);
  if (!undoable(() => writeAll(ours.map(([key, before]) => [key, before ?? undefined])))) return undefined;
  return receipt.filter((_, at) => !isOurs[at]).map(([key]) => key);
}

/** @param {[key: string, text: string | undefined][]} texts */
function writeAll(texts) {
  // Room is made first, since one record may have shrunk and another grown.
  for (const [key] of texts) site.writeText(key, undefined);
  return texts.every(([key, text]) => site.writeText(key, text));
}

/** @param {string} key */
function printAt(key) {
  return fingerprint(site.readText(key) ?? "");
}
