// The live tables that this browser runs or has a seat at. These records hold secret keys.

import { site } from "./areas.js";
import { areTexts, isMapping, Shelf } from "./shelf.js";

/**
 * @typedef {object} Table One that the reader is GM of. It is stored under its public key.
 * @property {string} key
 * @property {string} secret
 * @property {string} name
 * @property {string} door The topic in its invitation.
 * @property {string} relay Empty, for the one that the site names.
 * @property {{key: string, name: string}[]} seats
 * @property {string[]} removed The keys of those who were removed or turned away.
 * @property {string} fight The id of the saved fight that players see, if any.
 * @property {boolean} playersAct Whether players may take their own fighters' actions.
 *
 * @typedef {object} Seat The reader's place at someone else's table. It is stored under the GM's key.
 * @property {string} gm
 * @property {string} door
 * @property {string} relay
 * @property {string} key
 * @property {string} secret
 * @property {string} name
 * @property {string} character The id of the saved character that the GM is shown, if any.
 * @property {boolean} [rollsPrivately] Whether only the GM is to see the rolls on that character's sheet.
 * @property {Record<string, boolean>} follows For each game, whether to follow the GM's rules, once asked.
 *
 * @typedef {{role: "gm" | "player", id: string}} Place
 */

/** @type {Shelf<Table>} */
export const tables = new Shelf(
  "table",
  ({ key, secret, name, door, relay, seats, removed, fight }) =>
    Array.isArray(seats) &&
    Array.isArray(removed) &&
    areTexts(name, door, relay, fight, ...removed, ...seats.map((seat) => seat?.name)) &&
    [key, secret, ...seats.map((seat) => seat.key)].every(isKey),
);

/** @type {Shelf<Seat>} */
export const seats = new Shelf(
  "seat",
  ({ gm, door, relay, key, secret, name, character, follows }) =>
    areTexts(door, relay, name, character) && [gm, key, secret].every(isKey) && isMapping(follows),
);

/** @param {unknown} text */
export function isKey(text) {
  return typeof text === "string" && /^[\w-]{43}$/.test(text);
}

/**
 * The table that this browser is at now. main.js fetches the live table's scripts only if there is one.
 * @returns {Place | undefined}
 */
export const readPlace = () => site.read("at-table");

/** @param {Place | undefined} place */
export const writePlace = (place) => site.write("at-table", place);
