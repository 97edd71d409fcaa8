// Finding and ranking cards. MiniSearch matches the terms; the order of the passes is ours.

import MiniSearch from "../vendor/minisearch.js";
import { allDecks } from "./cards.js";
import { joined, swaps, wordsOf } from "./words.js";

/** @import { Card, Deck } from "./cards.js" */
/** @typedef {{card: Card, deck: Deck, terms: string[]}} Hit `terms` are the indexed words that matched. */
/** @typedef {{id: number, terms: string[], match: Record<string, string[]>}} Match */

// Shorter words are one letter away from too many others.
const SHORTEST_MISTYPED_WORD = 4;
const SHORTEST_MISTYPED_NAME = 5;

/** @param {Card} card */
const namesOf = (card) => [card.name, card.abbreviation ?? "", ...(card.aliases ?? [])].filter(Boolean);

/**
 * A query for a term with one letter dropped, added, changed or swapped.
 * @param {string} term
 */
const mistyped = (term) => ({
  combineWith: /** @type {const} */ ("OR"),
  queries: [{ queries: [term], fuzzy: 1 }, ...swaps(term)],
});

export class Finder {
  /** @type {{card: Card, deck: Deck}[]} */
  #filed;
  /** Each name as a single term. */
  #names = new MiniSearch({ fields: ["names"], tokenize: (text) => text.split("\n") });
  #words = new MiniSearch({
    fields: ["names", "place", "summary", "text"],
    tokenize: wordsOf,
    searchOptions: { combineWith: "AND", boost: { names: 6, summary: 2 } },
  });

  /** @param {Deck[]} decks */
  constructor(decks) {
    this.#filed = decks.flatMap((deck) => deck.cards.map((card) => ({ card, deck })));
    this.#filed.forEach(({ card, deck }, id) => {
      this.#names.add({ id, names: namesOf(card).map(joined).join("\n") });
      this.#words.add({
        id,
        names: namesOf(card).join(" "),
        place: `${deck.name} ${card.kind}`,
        summary: card.summary,
        text: [card.opening, card.text, card.facts?.flat().join(" "), card.keywords].join(" "),
      });
    });
  }

  static async load() {
    return new Finder(await allDecks());
  }

  /**
   * Every hit, best first. Among hits of the same pass, the game being read comes first, then the
   * other games, then the manual.
   * @param {string} query
   * @param {string} gameId The game being read, if any.
   * @returns {Hit[]}
   */
  find(query, gameId) {
    if (!query.trim()) return [];
    /** @param {Match} match */
    const remoteness = (match) => {
      const { id } = this.#filed[match.id].deck;
      return id ? Number(id !== gameId) : 2;
    };
    /** @type {Map<number, Hit>} */
    const hits = new Map();
    for (const pass of [...this.#byName(query), ...this.#byWords(query)]) {
      for (const { id, terms } of pass.sort((a, b) => remoteness(a) - remoteness(b))) {
        if (!hits.has(id)) hits.set(id, { ...this.#filed[id], terms });
      }
    }
    if (hits.size) return [...hits.values()];
    // A question in a sentence: settle for some of its words.
    const partial = this.#words.search(query, {
      combineWith: "OR",
      boostDocument: (id) => (gameId && this.#filed[id].deck.id === gameId ? 2 : 1),
    });
    return partial.map(({ id, terms }) => ({ ...this.#filed[id], terms }));
  }

  /**
   * The very name; then the start of a name, or words in it; then a mistyped name.
   * @param {string} query
   * @returns {Match[][]}
   */
  #byName(query) {
    const whole = joined(query);
    /** @type {(a: Match, b: Match) => number} */
    const ownNameFirst = (a, b) => this.#likeness(b, query) - this.#likeness(a, query) || a.id - b.id;
    /** @param {Match} match */
    const shortest = (match) => Math.min(...match.terms.map((term) => term.length));
    const begun = this.#names
      .search(whole, { prefix: true })
      .sort((a, b) => shortest(a) - shortest(b) || ownNameFirst(a, b));
    // The game and the kind may narrow a name down: "stealth talent".
    const worded = this.#words
      .search(query, { fields: ["names", "place"], prefix: true })
      .filter(({ match }) => Object.values(match).flat().includes("names"));
    const slipped = whole.length < SHORTEST_MISTYPED_NAME ? [] : this.#names.search(mistyped(whole));
    return [
      begun.filter(({ terms }) => terms.includes(whole)),
      [...begun, ...worded],
      slipped.sort(ownNameFirst),
    ];
  }

  /**
   * Every word, anywhere on the card; then the same with mistyped words.
   * @param {string} query
   * @returns {Match[][]}
   */
  #byWords(query) {
    const spelt = this.#words.search(query, {
      prefix: (term, at, all) => term.length > 2 || at === all.length - 1,
    });
    if (spelt.length) return [spelt];
    const queries = wordsOf(query).map((word) =>
      word.length < SHORTEST_MISTYPED_WORD ? word : mistyped(word),
    );
    return [this.#words.search({ queries })];
  }

  /**
   * A name as it was typed beats one that differs in punctuation, and both beat an alias.
   * @param {Match} match
   * @param {string} query
   */
  #likeness({ id, terms }, query) {
    const { name } = this.#filed[id].card;
    return Number(name.toLowerCase() === query.trim().toLowerCase()) + Number(terms.includes(joined(name)));
  }
}
