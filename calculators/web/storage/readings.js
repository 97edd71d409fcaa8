// The reader's own reading of each ruling.

import { announceChange, FORMAT, site } from "./areas.js";
import { readingsArea } from "./inherited.js";

/**
 * Whether the reader has a set of house rules in force, or has chosen any reading.
 * @param {string} game
 */
export function hasOwnRules(game) {
  return site.readText(`in-force:${game}`) !== undefined || Object.keys(readReadings(game)).length > 0;
}

export function gamesWithReadings() {
  return readingsArea.keys("readings:");
}

/**
 * @param {string} game
 * @returns {Record<string, string>}
 */
export function readReadings(game) {
  const stored = Object.entries(readingsArea.read(`readings:${game}`)?.readings ?? {});
  return Object.fromEntries(stored.filter(([, reading]) => typeof reading === "string"));
}

/**
 * Whether they are stored. If not, they last as long as the page.
 * @param {string} game
 * @param {Record<string, string>} readings
 */
export function writeReadings(game, readings) {
  announceChange();
  return readingsArea.write(`readings:${game}`, { readings });
}

/**
 * What follows the `#` of a link to the House rules page, which offers these readings to whoever opens it.
 * @param {Record<string, string>} readings
 */
export function readingsInLink(readings) {
  return `readings=${FORMAT}.${Object.entries(readings).map((pair) => pair.join(":"))}.end`;
}
