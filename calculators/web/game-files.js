// The JSON that the build writes for search and for dice, or the reader's own edition of it.

import { fetchOnce } from "./runtime/release.js";
import { hasOwnRules } from "./storage/readings.js";

/** Each address's latest, so that a file is parsed once. @type {Map<string, {text: string, data: any}>} */
const parsed = new Map();

/**
 * @param {string} game
 * @param {string} address From the site's root.
 */
export async function gameFile(game, address) {
  const text =
    hasOwnRules(game) && (await (await import("./house-rules/editions.js")).ownFile(game, address));
  if (!text) return fetchOnce(address);
  if (parsed.get(address)?.text !== text) parsed.set(address, { text, data: JSON.parse(text) });
  return parsed.get(address)?.data;
}
