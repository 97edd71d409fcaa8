// The difference between two JSON values. It is as small as what changed, and can be applied in either direction.

import { fingerprint } from "../storage/ids.js";

/**
 * Each pair holds the earlier side and then the later one.
 * @typedef {{keys: [string, Difference][]}} OfObjects
 * @typedef {{at: number, parts: any[], items: [number, Difference][], prints: string[]}} OfSequences
 * @typedef {{values: {value?: unknown}[]}} OfValues
 * @typedef {OfObjects | OfSequences | OfValues} Difference
 */

const CONFLICT = Symbol("conflict");

/**
 * Nothing, if they are equal.
 * @param {any} earlier
 * @param {any} later
 * @returns {Difference | undefined}
 */
export function difference(earlier, later) {
  if (earlier === later) return undefined;
  if (isObject(earlier) && isObject(later)) {
    const names = [...new Set([...Object.keys(earlier), ...Object.keys(later)])];
    const keys = differing(names, (name) => difference(own(earlier, name), own(later, name)));
    return keys.length > 0 ? { keys } : undefined;
  }
  const both = [earlier, later];
  if (both.every(Array.isArray) || both.every((side) => typeof side === "string"))
    return ofSequences(earlier, later);
  return { values: both.map((value) => ({ value })) };
}

/**
 * Takes a value from one side of a difference to the other, and keeps what else has changed in it.
 * Nothing, if the very part that differs has changed since.
 * @template T
 * @param {T} value
 * @param {Difference} change
 * @param {0 | 1} to The earlier side or the later.
 * @returns {T | undefined}
 */
export function apply(value, change, to) {
  const changed = applied(value, change, to);
  return changed === CONFLICT ? undefined : changed;
}

/**
 * A place in a list or a text means something only while the whole is as it was, hence the fingerprints.
 * @param {any} earlier
 * @param {any} later
 */
function ofSequences(earlier, later) {
  const shorter = Math.min(earlier.length, later.length);
  let [start, end] = [0, 0];
  while (start < shorter && !unequal(earlier[start], later[start])) start++;
  while (start + end < shorter && !unequal(earlier.at(-1 - end), later.at(-1 - end))) end++;
  if (start === earlier.length && start === later.length) return undefined;
  // Members that changed in place are compared within. Those with other ids have come or gone.
  let at = start;
  if (Array.isArray(earlier)) while (at < shorter - end && earlier[at]?.id === later[at]?.id) at++;
  const paired = Array.from({ length: at - start }, (_, offset) => start + offset);
  return {
    at,
    parts: [earlier, later].map((side) => side.slice(at, side.length - end)),
    items: differing(paired, (place) => difference(earlier[place], later[place])),
    prints: [earlier, later].map(printOf),
  };
}

/**
 * @param {any} value
 * @param {Difference} change
 * @param {0 | 1} to
 * @returns {any}
 */
function applied(value, change, to) {
  const from = 1 - to;
  if ("values" in change)
    return unequal(value, change.values[from].value) ? CONFLICT : change.values[to].value;
  if ("keys" in change) {
    if (!isObject(value)) return CONFLICT;
    const changed = change.keys.map(([key, inner]) => [key, applied(own(value, key), inner, to)]);
    if (changed.some(([, member]) => member === CONFLICT)) return CONFLICT;
    const members = Object.entries({ ...value, ...Object.fromEntries(changed) });
    return Object.fromEntries(members.filter(([, member]) => member !== undefined));
  }
  const { at, parts, items, prints } = change;
  if (value === undefined) return CONFLICT;
  if (printOf(value) !== prints[from]) return items.length > 0 ? CONFLICT : splicedById(value, change, to);
  const spliced = value.slice(0, at).concat(parts[to], value.slice(at + parts[from].length));
  for (const [place, inner] of items) spliced[place] = applied(value[place], inner, to);
  return spliced;
}

/**
 * Lines of a log have ids, so one can be taken out or put back although others have been added since.
 * @param {any} list
 * @param {OfSequences} change
 * @param {0 | 1} to
 */
function splicedById(list, { at, parts }, to) {
  const [going, coming] = [parts[1 - to], parts[to]];
  if (![list, ...parts].every(Array.isArray) || !parts.flat().every((member) => member?.id)) return CONFLICT;
  const ids = new Set(going.map((/** @type {any} */ member) => member.id));
  const rest = list.filter((/** @type {any} */ member) => !ids.has(member?.id));
  return rest.length + ids.size === list.length ? rest.toSpliced(at, 0, ...coming) : CONFLICT;
}

/**
 * @template Key
 * @param {Key[]} keys
 * @param {(key: Key) => Difference | undefined} differenceAt
 */
function differing(keys, differenceAt) {
  const all = keys.map((key) => [key, differenceAt(key)]);
  return /** @type {[Key, Difference][]} */ (all.filter(([, found]) => found));
}

/**
 * The order of keys does not count.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export function unequal(one, other) {
  if (one === other) return false;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length !== other.length || one.some((item, at) => unequal(item, other[at]));
  if (!isObject(one) || !isObject(other)) return one !== other;
  return Object.keys({ ...one, ...other }).some((key) => unequal(own(one, key), own(other, key)));
}

/** @param {unknown} value */
export function printOf(value) {
  return fingerprint(Array.isArray(value) ? `[${value.map(canonicalOnce)}]` : canonical(value));
}

/** A long list changes a member at a time, and its other members stay the same objects. @type {WeakMap<object, string>} */
const written = new WeakMap();

/** @param {any} member */
function canonicalOnce(member) {
  if (!isObject(member)) return canonical(member);
  if (!written.has(member)) written.set(member, canonical(member));
  return written.get(member);
}

/**
 * JSON in which the order of keys does not count.
 * @param {unknown} value
 */
function canonical(value) {
  return JSON.stringify(value, (_, part) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

/**
 * @param {Record<string, unknown>} object
 * @param {string} key A reader's own word, perhaps, such as "constructor".
 */
function own(object, key) {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** @param {unknown} value */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
