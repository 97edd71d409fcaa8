// The index that the build writes: one card for everything that has an address.

import { gameFile } from "../game-files.js";
import { fetchOnce } from "../runtime/release.js";
import { gameIdIn, ROOT } from "../runtime/root.js";

/**
 * @typedef {object} Card
 * @property {string} address From the site's root.
 * @property {string} name
 * @property {string} kind
 * @property {string} [within] A rule's chapter, if the game has another rule of its name.
 * @property {string} [abbreviation]
 * @property {string[]} [aliases]
 * @property {string} [summary]
 * @property {boolean} [inherited] House rules have it unchanged from their base.
 * @property {[string, string][]} [facts] Labels and their values.
 * @property {string} [opening] The paragraph that the text starts with.
 * @property {string} [text] The rest of the text.
 * @property {string} [keywords] Searched but never shown.
 * @property {"described" | "bare"} [row] For a table's row: whether it says more than its name.
 * @property {boolean} [ruleless] It is only named, or is a page about the game.
 * @property {string} [overruled] Its house rules, and the rulings on it that the table reads otherwise.
 */

/**
 * The cards of one game, or of the manual, whose id is empty.
 * @typedef {{id: string, name: string, cards: Card[]}} Deck
 */

const FOLDER = "assets/rulewright/search";

/** @returns {Promise<string[]>} */
const gameIds = () => fetchOnce(`${FOLDER}/games.json`);

/**
 * @param {string} id
 * @returns {Promise<Deck>}
 */
const gameDeck = (id) => gameFile(id, `${FOLDER}/games/${id}.json`);

/** @returns {Promise<Deck[]>} */
export async function allDecks() {
  const [ids, manual] = await Promise.all([gameIds(), fetchOnce(`${FOLDER}/manual.json`)]);
  return [...(await Promise.all(ids.map(gameDeck))), manual];
}

/**
 * The cards of the game, if any, that an address is in. Only that game's deck is fetched.
 * @param {string} href
 */
export async function gameCards(href) {
  const id = gameIdIn(href);
  return id && (await gameIds()).includes(id) ? (await gameDeck(id)).cards : [];
}

/**
 * The card of the thing in a game that a link leads to.
 * @param {string} href
 */
export async function cardAt(href) {
  return (await gameCards(href)).find((card) => ROOT.href + card.address === href);
}

/**
 * The name, with the abbreviation if there is one.
 * @param {Card} card
 */
export function titleOf({ name, abbreviation }) {
  return abbreviation && abbreviation !== name ? `${name} (${abbreviation})` : name;
}
