// Writes the backup file, and reads one, refusing it whole if any of it is damaged. docs/api.md has its format.

import { printOf } from "../calculator/difference.js";
import { parse } from "../storage/areas.js";
import { revisionOf } from "../storage/saved.js";
import { areTexts, isMapping } from "../storage/shelf.js";
import { KINDS } from "./kinds.js";
import { Versions } from "./versions.js";

const FORMAT = 1;
const MARK = "rulewright";
const ID = /^[\w~-]{1,200}$/;

/**
 * @typedef {object} Entry
 * @property {string} kind
 * @property {string} id
 * @property {import("./kinds.js").Stored} record
 * @property {string[]} earlier The fingerprints of versions that it grew from.
 */

/** Its message is for the reader. */
export class Refusal extends Error {}

/**
 * The file's text, how many records it holds, and how many were too damaged to go in.
 * @param {import("../storage/unsaved.js").Unsaved[]} [unsaved] Edits that storage had no room for.
 * @param {boolean} [withKeys] Whether live tables and seats go in.
 */
export function makeBackup(unsaved = [], withKeys = false) {
  const [before, versions] = [new Versions(), new Versions({})];
  const kinds = Object.entries(KINDS).filter(([, { hasKeys }]) => withKeys || !hasKeys);
  const all = kinds.flatMap(([kind, { ids, read }]) =>
    ids().map((id) => ({ kind, id, record: parse(read(id)), earlier: before.of(kind, id) })),
  );
  for (const { kind, id, earlier, record } of all.filter(isWhole)) versions.note(kind, id, earlier, record);
  // If there is no room for this, a later restore only keeps both versions more often.
  if (all.length > 0) versions.store();
  for (const { id, revision, record } of unsaved) {
    const stored = all.find((entry) => entry.kind === "saved" && entry.id === id);
    if (stored && revision === revisionOf(id)) {
      Object.assign(stored, { record, earlier: versions.of("saved", id) });
    } else {
      // If another tab has saved it since, neither version holds the other.
      all.push({ kind: "saved", id: stored ? `copy-${printOf([id, record])}` : id, record, earlier: [] });
    }
  }
  const entries = all.filter(isWhole);
  const text = `${JSON.stringify({ backup: MARK, format: FORMAT, entries })}\n`;
  return { text, count: entries.length, damaged: all.length - entries.length };
}

/**
 * @param {Blob} file
 * @param {number} largest In bytes.
 * @returns {Promise<Entry[]>}
 */
export async function readBackup(file, largest) {
  if (file.size > largest) throw new Refusal(`This is too large: the limit is ${largest / 1e6} MB.`);
  const text = await textOf(file);
  if (!text.trim()) throw new Refusal("This file is empty.");
  const data = parse(text);
  if (data === undefined) throw new Refusal("This is cut off or damaged, or is not JSON.");
  if (data.backup !== MARK && data.answers)
    throw new Refusal("This is one exported file, not a backup. Import it under Saved, in its calculator.");
  if (data.backup !== MARK && data.changes)
    throw new Refusal("This is a set of house rules, not a backup. Open it on its game’s House rules page.");
  if (data.backup !== MARK) throw new Refusal("This is not a backup that Rulewright made.");
  if (Number.isInteger(data.format) && data.format > FORMAT)
    throw new Refusal("This backup is in a newer format than this version of the site reads.");
  if (data.format !== FORMAT || !Array.isArray(data.entries))
    throw new Refusal("This is damaged: its “format” or its “entries” are missing or of the wrong kind.");
  const seen = new Set();
  for (const [at, entry] of data.entries.entries()) {
    if (areTexts(entry?.kind) && !Object.hasOwn(KINDS, entry.kind))
      throw new Refusal(
        `This holds a kind of thing that this version of the site lacks: “${entry.kind.slice(0, 60)}”.`,
      );
    if (!isWhole(entry)) throw new Refusal(`This is damaged: entry ${at + 1} cannot be read.`);
    if (seen.has(`${entry.kind}:${entry.id}`))
      throw new Refusal(`This is damaged: entry ${at + 1} is given twice.`);
    seen.add(`${entry.kind}:${entry.id}`);
  }
  return data.entries;
}

/** @param {Blob} file */
async function textOf(file) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Refusal("This file’s text cannot be read. A backup is UTF-8.");
  }
}

/** @param {any} entry */
function isWhole(entry) {
  const { kind, id, record, earlier } = entry ?? {};
  if (!areTexts(kind, id) || !ID.test(id) || !isMapping(record)) return false;
  try {
    return Array.isArray(earlier) && earlier.every((one) => areTexts(one)) && KINDS[kind].isWhole(record);
  } catch {
    return false; // It nests or runs on beyond what the stack can hold.
  }
}
