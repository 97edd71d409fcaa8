// One hit as an option in the list: its name, game, kind and a line about it.

import { ROOT } from "../runtime/root.js";
import { titleOf } from "./cards.js";
import { element } from "./element.js";
import { fold, joined, WORD, wordsOf } from "./words.js";

/** @import { Card } from "./cards.js" */
/** @import { Hit } from "./finder.js" */

const WORDS_BEFORE_MATCH = 4;
const LONGEST_LINE = 240;

/**
 * @param {Hit} hit
 * @param {string} query
 */
export function hitOption({ card, deck, terms }, query) {
  const matched = new Set([...terms, ...wordsOf(query)]);
  const title = titleOf(card);
  const alias = terms.includes(joined(card.name))
    ? undefined
    : card.aliases?.find((other) => terms.includes(joined(other)));
  const byName = alias || [joined(card.name), ...wordsOf(title)].some((word) => terms.includes(word));
  const line = (byName ? "" : excerpt(card, matched)) || passagesOf(card)[0] || "";
  const option = element(
    "a",
    "rw-hit",
    element("span", "rw-hit-name", title, alias ? element("span", "rw-hit-alias", ` also ${alias}`) : ""),
    element("span", "rw-hit-place", `${deck.name} · ${card.kind}`),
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
