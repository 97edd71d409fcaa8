// Finding and ranking cards. MiniSearch matches the terms; the order of the passes is ours.

import { wordsOf } from "../names.js";
import MiniSearch from "../vendor/minisearch.js";
import { allDecks } from "./cards.js";
import { initials, isAsking, joined, stem, subjectsOf, swaps } from "./words.js";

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

/** @type {(term: string, at: number, all: string[]) => boolean} */
const mayBeUnfinished = (term, at, all) => term.length > 2 || at === all.length - 1;

/** @param {string[]} words */
const stems = (words) => words.map(stem).join("");

/**
 * @template T
 * @param {T[]} found
 * @param {(match: T) => number} key
 */
function lowestFirst(found, key) {
  const keyed = found.map((match) => ({ match, key: key(match) }));
  return keyed.sort((a, b) => a.key - b.key || 0).map(({ match }) => match);
}

export class Finder {
  /** @type {{card: Card, deck: Deck}[]} */
  #filed;
  #gameIds;
  /** Each name as a single term. */
  #names = new MiniSearch({
    fields: ["names", "initials", "stems"],
    tokenize: (text) => text.split("\n"),
    searchOptions: { fields: ["names"] },
  });
  #words = new MiniSearch({
    fields: ["names", "place", "summary", "text"],
    tokenize: wordsOf,
    searchOptions: { combineWith: "AND", boost: { names: 6, summary: 2 } },
  });

  /** @param {Deck[]} decks */
  constructor(decks) {
    this.#filed = decks.flatMap((deck) => deck.cards.map((card) => ({ card, deck })));
    this.#gameIds = new Set(decks.map((deck) => deck.id).filter(Boolean));
    this.#filed.forEach(({ card, deck }, id) => {
      const names = namesOf(card);
      this.#names.add({
        id,
        names: names.map(joined).join("\n"),
        initials: deck.id && !card.row ? names.map(initials).join("\n") : "",
        stems: names.map((name) => stems(wordsOf(name))).join("\n"),
      });
      this.#words.add({
        id,
        names: names.join(" "),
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
   * Every hit, best first. Among hits of the same pass, what is being read comes first, then the other games;
   * and within each, what holds no rule comes last. The manual follows all of them, unless it is being read.
   * @param {string} query
   * @param {string} folder The first of the page's address: a game's id, a page of the manual, or empty.
   * @returns {Hit[]}
   */
  find(query, folder) {
    if (!query.trim()) return [];
    const isGame = this.#gameIds.has(folder);
    const hits = this.#everywhere(query, isGame ? folder : folder ? "" : undefined);
    const shown = hits.filter(({ card, deck }) => !card.inherited || deck.id === folder);
    return folder && !isGame ? shown : lowestFirst(shown, ({ deck }) => Number(!deck.id));
  }

  /**
   * @param {string} query
   * @param {string | undefined} deckId The one being read.
   * @returns {Hit[]}
   */
  #everywhere(query, deckId) {
    /** @param {Match} match */
    const remoteness = (match) => {
      const { deck, card } = this.#filed[match.id];
      const slightness = card.row === "bare" ? 3 : card.row ? 2 : Number(card.ruleless ?? false);
      return 4 * Number(deck.id !== deckId) + slightness;
    };
    const words = wordsOf(query);
    const subject = words.filter((word) => !isAsking(word)).join(" ");
    const isQuestion = subject !== words.join(" ");
    const [exact, ...near] = this.#byName(query);
    const passes = [exact, isQuestion ? this.#askedAbout(words) : [], ...near];
    if (isQuestion && subject) passes.push(...this.#byName(subject).map((pass) => this.#butBareRows(pass)));
    passes.push(...this.#byWords(subject || query));
    /** @type {Map<number, Hit>} */
    const hits = new Map();
    for (const pass of passes) {
      for (const { id, terms } of lowestFirst(pass, remoteness)) {
        if (!hits.has(id)) hits.set(id, { ...this.#filed[id], terms });
      }
    }
    if (hits.size) return [...hits.values()];
    // A long question: settle for some of its words.
    const partial = this.#words.search(subject || query, {
      combineWith: "OR",
      boostDocument: (id) => (this.#filed[id].deck.id === deckId ? 2 : 1),
    });
    return partial.map(({ id, terms }) => ({ ...this.#filed[id], terms }));
  }

  /**
   * What has a question's subject for its name, with rules first; then what is called much the same, as
   * "Healing" is for "how do I heal".
   * @param {string[]} words
   * @returns {Match[]}
   */
  #askedAbout(words) {
    /** @type {(found: Match[]) => Match[]} */
    const rulesFirst = (found) =>
      lowestFirst(
        this.#butBareRows(found).sort((a, b) => a.id - b.id),
        ({ id }) => Number(!this.#filed[id].card.address.includes("/rules/")),
      );
    const subjects = subjectsOf(words);
    return [
      ...subjects.map((subject) => this.#names.search(subject.join(""))),
      ...subjects.map((subject) => this.#names.search(stems(subject), { fields: ["stems"] })),
    ].flatMap(rulesFirst);
  }

  /** @param {Match[]} found */
  #butBareRows(found) {
    return found.filter(({ id }) => this.#filed[id].card.row !== "bare");
  }

  /**
   * The very name; then the start of a name, or words in it; then its initials; then a mistyped name.
   * @param {string} query
   * @returns {Match[][]}
   */
  #byName(query) {
    const whole = joined(query);
    /** @param {Match[]} found */
    const ownNameFirst = (found) =>
      found.sort((a, b) => this.#likeness(b, query) - this.#likeness(a, query) || a.id - b.id);
    const begun = ownNameFirst(this.#names.search(whole, { prefix: true }));
    // The game and the kind may narrow a name down: "stealth talent".
    const worded = this.#words
      .search(query, { fields: ["names", "place"], prefix: true })
      .filter(({ match }) => Object.values(match).flat().includes("names"));
    // The more a name adds to the query, the more special its case: "Cover against air attacks".
    /** @param {Match} match */
    const shortestName = ({ id }) => {
      const names = namesOf(this.#filed[id].card).map(joined);
      return Math.min(...names.filter((name) => name.includes(whole)).map((name) => name.length));
    };
    return [
      begun.filter(({ terms }) => terms.includes(whole)),
      lowestFirst([...begun, ...worded], shortestName),
      this.#byInitials(whole),
      whole.length < SHORTEST_MISTYPED_NAME ? [] : ownNameFirst(this.#names.search(mistyped(whole))),
    ];
  }

  /**
   * The more often the rules use a name, the likelier it is to be shortened.
   * @param {string} letters
   */
  #byInitials(letters) {
    return lowestFirst(this.#names.search(letters, { fields: ["initials"] }), ({ id }) => {
      const name = namesOf(this.#filed[id].card).find((name) => initials(name) === letters);
      return -this.#words.search(name ?? "").length;
    });
  }

  /**
   * What the query names and asks more of, as in "army requirement"; then every word, anywhere on a card.
   * Failing those in any game, whatever it names at all, which answers a question in any language.
   * @param {string} query
   * @returns {Match[][]}
   */
  #byWords(query) {
    const words = wordsOf(query);
    const spelt = this.#words.search(query, { prefix: mayBeUnfinished });
    const related = this.#words.search(words.map(stem).join(" "), { prefix: mayBeUnfinished });
    const slips = words.map((word) => (word.length < SHORTEST_MISTYPED_WORD ? word : mistyped(word)));
    const found = related.length ? [...spelt, ...related] : this.#words.search({ queries: slips });

    /** @param {Match} match */
    const isInGame = ({ id }) => Boolean(this.#filed[id].deck.id);
    const isAnswered = found.some(isInGame);
    const named = this.#butBareRows(this.#namedWithin(words, isAnswered ? words.length / 2 : 1)).filter(
      isInGame,
    );
    const answering = named.flatMap(({ id }) => found.find((match) => match.id === id) ?? []);
    return [answering, found, named];
  }

  /**
   * What has for its whole name some neighbouring words among those given.
   * Longer names come first, then earlier ones.
   * @param {string[]} words
   * @param {number} fewest
   * @returns {Match[]}
   */
  #namedWithin(words, fewest) {
    const found = [];
    for (let length = words.length - 1; length > 0 && length >= fewest; length--) {
      for (let at = 0; at + length <= words.length; at++) {
        found.push(...this.#names.search(words.slice(at, at + length).join("")).sort((a, b) => a.id - b.id));
      }
    }
    return found;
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
