// How two versions of a stored thing differ, in a reader's words.

import { unequal } from "../calculator/difference.js";
import { isMapping } from "../storage/shelf.js";

const LONGEST = 80;

/**
 * Each part that differs: its name, and what each version has there. That is empty if it has nothing.
 * @param {any} one
 * @param {any} other
 * @param {import("./game-words.js").GameWords} words
 * @param {string[]} [trail] The names of the parts that these are in.
 * @returns {Generator<[name: string, one: string, other: string]>}
 */
export function* differences(one, other, words, trail = []) {
  if (!unequal(one, other)) return;
  const [ones, others] = [partsOf(one, words), partsOf(other, words)];
  if (!ones || !others) return yield [trail.join(", "), inBrief(one, words), inBrief(other, words)];
  for (const [key, { name }] of new Map([...others, ...ones]))
    yield* differences(ones.get(key)?.part, others.get(key)?.part, words, [...trail, name]);
}

/**
 * A mapping's members by key, or a list's rows by their lasting ids. Nothing, for a single value.
 * @param {any} whole
 * @param {import("./game-words.js").GameWords} words
 * @returns {Map<string, {name: string, part: unknown}> | undefined}
 */
function partsOf(whole, words) {
  if (isMapping(whole)) {
    const shown = Object.entries(whole).filter(([key]) => !key.startsWith("#"));
    return new Map(shown.map(([key, part]) => [key, { name: words.of(key.split("/").at(-1) ?? ""), part }]));
  }
  if (!Array.isArray(whole) || !whole.every(isMapping)) return undefined;
  const textOr = (/** @type {unknown} */ text, /** @type {number} */ at) =>
    (typeof text === "string" && text) || `${at + 1}`;
  return new Map(whole.map((part, at) => [textOr(part["#"], at), { name: textOr(part.name, at), part }]));
}

/**
 * @param {any} value
 * @param {import("./game-words.js").GameWords} words
 * @returns {string}
 */
function inBrief(value, words) {
  if (value === undefined || value === null) return "";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return String(value).replace("-", "−");
  if (typeof value === "string") return shortened(words.of(value));
  if (Array.isArray(value)) return shortened(value.map((member) => inBrief(member, words)).join(", "));
  const parts = [...(partsOf(value, words)?.values() ?? [])];
  return shortened(parts.map(({ name, part }) => `${name} ${inBrief(part, words)}`).join("; "));
}

/** @param {string} text */
function shortened(text) {
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}
