// The forms that a typed word may have been meant as.

import { wordsOf } from "../names.js";

/** A word as it is written. An apostrophe does not end it. */
export const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/gu;

/**
 * A whole name as one term, so that "to hit", "To-Hit" and "tohit" are equal.
 * @param {string} name
 */
export function joined(name) {
  return wordsOf(name).join("") || name.trim();
}

/**
 * "hp" for "Hit points"; nothing for a name of one word.
 * @param {string} name
 */
export function initials(name) {
  const words = wordsOf(name);
  return words.length > 1 ? words.map((word) => word[0]).join("") : "";
}

/**
 * The start that a word shares with its relatives, as "requirements" does with "requires".
 * @param {string} word
 */
export function stem(word) {
  return word.replace(/^(.{4,}?)(e?ments?|ings?|ions?|ies|e[sd]?|s|y)$/, "$1");
}

/**
 * Every spelling with two neighbouring letters swapped, which edit distance would count as two slips.
 * @param {string} term
 */
export function swaps(term) {
  return Array.from(
    { length: term.length - 1 },
    (_, at) => term.slice(0, at) + term[at + 1] + term[at] + term.slice(at + 2),
  );
}

/** The words that make a question of a subject. Any of them may still be a name, or part of one. */
const ASKING = new Set(
  `what whats how hows when where wheres why who which is are was were do does did can could should would will
  may must i im me my we our you your it its they there a an the this that to of for on in with about if by
  work works working mean means meaning happen happens use used using get gets calculate calculated determine
  determined figure out find explain define definition describe tell show help please rule rules again exactly
  need know much many handle game`.split(/\s+/),
);

/** @param {string} word */
export const isAsking = (word) => ASKING.has(word);

/**
 * What a question may be about: each stretch that is left when some asking words are taken off its ends.
 * Longest first, so that "what is the will" tries "the will" before "will".
 * @param {string[]} words
 */
export function subjectsOf(words) {
  const [first, last] = [words.findIndex((it) => !isAsking(it)), words.findLastIndex((it) => !isAsking(it))];
  const found = [];
  for (let length = words.length - 1; length > 0; length--) {
    for (let at = words.length - length; at >= 0; at--) {
      if (first < 0 || (at <= first && last < at + length)) found.push(words.slice(at, at + length));
    }
  }
  return found;
}
