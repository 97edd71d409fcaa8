// One hit as an option in the list: its name, game, kind and a line about it.

import { element } from "../element.js";
import { fold, wordsOf } from "../names.js";
import { ROOT } from "../runtime/root.js";
import { titleOf } from "./cards.js";
import { initials, isAsking, joined, WORD } from "./words.js";

/** @import { Card } from "./cards.js" */
/** @import { Hit } from "./finder.js" */

const WORDS_BEFORE_MATCH = 4;
const LONGEST_LINE = 240;

/**
 * @param {Hit} hit
 * @param {string} query
 */
export function hitOption({ card, deck, terms }, query) {
  const matched = new Set([...terms, ...wordsOf(query).filter((word) => !isAsking(word))]);
  const title = titleOf(card);
  /** @param {string} name */
  const isMatched = (name) =>
    [[joined(name)], [initials(name)], wordsOf(name)].some(
      (forms) => forms.length && terms.every((term) => forms.includes(term)),
    );
  const alias = isMatched(title) || isMatched(card.name) ? undefined : card.aliases?.find(isMatched);
  const ownWords = [joined(card.name), initials(card.name), ...wordsOf(`${title} ${deck.name} ${card.kind}`)];
  // Words asked for beyond the name are what the line should answer.
  const asked = new Set([...matched].filter((word) => !ownWords.includes(word)));
  const byName = alias || terms.every((term) => ownWords.includes(term));
  const passage = (byName ? "" : excerpt(card, asked)) || passagesOf(card)[0] || "";
  const line = `${card.overruled ?? ""} ${passage}`.trim();
  const option = element(
    "a",
    "rw-hit",
    element("span", "rw-hit-name", title, alias ? element("span", "rw-hit-alias", ` also ${alias}`) : ""),
    element("span", "rw-hit-place", `${deck.name} · ${card.within ?? card.kind}`),
    element("span", "rw-hit-line", ...marked(line.slice(0, LONGEST_LINE), byName ? new Set() : matched)),
  );
  return Object.assign(option, {
    href: ROOT.href + card.address,
    role: "option",
    ariaSelected: "false",
    tabIndex: -1,
  });
}

/** @param {Card} card */
function passagesOf({ summary = "", opening = "", text = "", facts = [] }) {
  return [summary, `${opening} ${text}`.trim(), facts.map((fact) => fact.join(": ")).join(" · ")].filter(
    Boolean,
  );
}

/**
 * The passage with most of the matched words, from just before the longest of them.
 * @param {Card} card
 * @param {Set<string>} matched
 */
function excerpt(card, matched) {
  /** @param {string} passage */
  const count = (passage) => new Set(wordsOf(passage).filter((word) => matched.has(word))).size;
  const [passage] = passagesOf(card).sort((a, b) => count(b) - count(a));
  const words = [...(passage ?? "").matchAll(WORD)];
  const [longest] = words
    .filter(([word]) => matched.has(fold(word)))
    .sort((a, b) => b[0].length - a[0].length);
  if (!longest) return "";
  const first = words.indexOf(longest) - WORDS_BEFORE_MATCH;
  return first > WORDS_BEFORE_MATCH ? `…${passage.slice(words[first].index)}` : passage;
}

/**
 * @param {string} text
 * @param {Set<string>} matched
 */
function marked(text, matched) {
  return text
    .split(new RegExp(`(${WORD.source})`, "u"))
    .map((piece) => (matched.has(fold(piece)) ? element("mark", "", piece) : piece));
}
