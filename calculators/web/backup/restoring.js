// Merges a backup into what this browser has. Nothing is replaced unless the backup's version grew from it.

import { printOf, unequal } from "../calculator/difference.js";
import { parse } from "../storage/areas.js";
import { undo, undoable } from "../storage/undoing.js";
import { Refusal } from "./file.js";
import { KINDS } from "./kinds.js";
import { Versions } from "./versions.js";

const COPY_MARK = "(from backup)";
const NO_ROOM = "There is no room for it: the browser’s storage is full or blocked.";

/**
 * @typedef {import("./file.js").Entry} Entry
 * @typedef {import("./kinds.js").Stored} Stored
 * @typedef {"added" | "updated" | "both" | "newer" | "differs" | "same"} Outcome
 *
 * @typedef {object} Step What is to become of one entry.
 * @property {Outcome} outcome
 * @property {Stored} [write] The record to store, if any.
 * @property {string} [copy] The id to store it under, if not the entry's own.
 * @property {Stored} [other] The version that is not in use, which the reader may take instead.
 *
 * @typedef {Omit<Step, "write"> & {kind: string, id: string, game: string, isSwapped?: boolean}} Item
 * @typedef {object} Restored What a restore did, as plain JSON.
 * @property {Item[]} items
 * @property {import("../storage/undoing.js").Receipt[]} receipts The oldest first.
 */

/**
 * @param {Entry[]} entries
 * @returns {Restored}
 */
export function restoreBackup(entries) {
  const versions = new Versions();
  const steps = entries.map((entry) => ({ ...entry, ...stepFor(entry, versions) }));
  const receipt = undoable(
    () =>
      steps.every(
        ({ kind, id, copy, write }) => !write || KINDS[kind].write(copy ?? id, JSON.stringify(write)),
      ) && versions.store(),
  );
  if (!receipt) throw new Refusal(NO_ROOM);
  const items = steps.map(({ kind, id, record, outcome, copy, other }) => {
    return { kind, id, game: KINDS[kind].gameOf(record, id), outcome, copy, other };
  });
  return { items, receipts: [receipt] };
}

/**
 * The version that is in use now, if it can be read.
 * @param {{kind: string, id: string}} item
 * @returns {Stored | undefined}
 */
export function inUse({ kind, id }) {
  const { read, isWhole, implied } = KINDS[kind];
  const record = parse(read(id)) ?? implied?.(id);
  return record !== undefined && isWhole(record) ? record : undefined;
}

/**
 * Puts an item's other version in use. Doing so again puts the first one back.
 * @param {Restored} restored
 * @param {Item} item
 */
export function swap(restored, item) {
  const { kind, id, copy, other } = item;
  const [{ read, write, renamed }, displaced] = [KINDS[kind], inUse(item)];
  const copyText = (/** @type {Stored | undefined} */ record) =>
    JSON.stringify(record && renamed?.(record, COPY_MARK));
  const receipt = undoable(() => {
    // The copy stands for the backup's version only while that is not in use.
    if (copy && !item.isSwapped && read(copy) === copyText(other)) write(copy, undefined);
    const isCopyDue = copy && item.isSwapped && read(copy) === undefined;
    return write(id, JSON.stringify(other)) && (!isCopyDue || write(copy, copyText(displaced)));
  });
  if (!receipt) throw new Refusal(NO_ROOM);
  restored.receipts.push(receipt);
  Object.assign(item, { other: displaced, isSwapped: !item.isSwapped });
}

/**
 * Takes back a restore and its swaps. Gives the items that have been edited since, which stay as they are.
 * @param {Restored} restored
 */
export function undoRestore({ items, receipts }) {
  const edited = new Set();
  for (let last = receipts.at(-1); last; last = receipts.at(-1)) {
    const left = undo(last);
    if (!left) throw new Refusal(NO_ROOM);
    for (const key of left) edited.add(key);
    receipts.pop();
  }
  return items.filter(({ kind, id, copy }) => edited.has(`${kind}:${id}`) || edited.has(`${kind}:${copy}`));
}

/**
 * @param {Entry} entry
 * @param {Versions} versions Is told of what will be written.
 * @returns {Step}
 */
function stepFor({ kind, id, record, earlier }, versions) {
  const { read, renamed, merged } = KINDS[kind];
  const ours = inUse({ kind, id });
  if (merged && ours) {
    const both = merged(ours, record);
    const write = unequal(ours, both) ? both : undefined;
    if (unequal(merged(record, ours), both))
      return { outcome: "differs", write, other: merged(record, ours) };
    return { outcome: write ? "added" : "same", write };
  }
  if (read(id) === undefined || (ours && earlier.includes(printOf(ours)))) {
    versions.note(kind, id, earlier, record);
    if (!ours) return { outcome: "added", write: record };
    return isAlike(ours, record)
      ? { outcome: "same", write: record }
      : { outcome: "updated", write: record, other: ours };
  }
  if (ours && isAlike(ours, record)) {
    versions.note(kind, id, [...versions.of(kind, id), ...earlier], record);
    return { outcome: "same" };
  }
  if (ours && versions.of(kind, id).includes(printOf(record))) return { outcome: "newer", other: record };
  // The copy's id follows from its content, so restoring the same file again makes no more.
  const copy = `copy-${printOf([id, record])}`;
  const write = read(copy) === undefined ? renamed?.(record, COPY_MARK) : undefined;
  return { outcome: "both", copy, write, other: ours && record };
}

/**
 * @param {object} one
 * @param {object} other
 */
function isAlike(one, other) {
  return !unequal({ ...one, updated: 0 }, { ...other, updated: 0 });
}
