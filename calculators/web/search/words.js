// What counts as the same word: case, accents and punctuation make no difference.

/** A word as it is written. An apostrophe does not end it. */
export const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/gu;

/** @param {string} word */
export function fold(word) {
  return word
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

/**
 * No word is too common to keep: any of them may be a name.
 * @param {string} text
 */
export function wordsOf(text) {
  return (text.match(WORD) ?? []).map(fold);
}

/**
 * A whole name as one term, so that "to hit", "To-Hit" and "tohit" are equal.
 * @param {string} name
 */
export function joined(name) {
  return wordsOf(name).join("") || name.trim();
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
