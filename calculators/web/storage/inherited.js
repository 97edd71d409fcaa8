// The first release stored characters and readings for the whole host. Nothing says which site made one, so each
// site copies them all, once, and leaves the originals for the others.

import { ForgivingArea, host, parse, site } from "./areas.js";
import { fingerprint } from "./ids.js";

/** This site's readings. If storage will not take them, they last as long as the page. */
export const readingsArea = new ForgivingArea(site.store, site.prefix);

/** By id, the records that there was no room to copy. They open all the same. @type {Map<string, string>} */
export const uncopied = new Map();

for (const key of host.keys("saved:")) copyRecord(key);
for (const game of host.keys("readings:")) {
  if (site.readText(`readings:${game}`) === undefined)
    readingsArea.write(`readings:${game}`, { readings: parse(host.readText(`readings:${game}`)) ?? {} });
}

/**
 * An old tab or offline copy may edit the original later. That is work too, and is copied under a new id.
 * @param {string} key
 */
function copyRecord(key) {
  const [text = "", copied] = [host.readText(`saved:${key}`), site.read(`inherited:${key}`)?.fingerprint];
  if (copied === fingerprint(text)) return;
  const own = site.readText(`saved:${key}`);
  const isUntouched = own !== undefined && fingerprint(own) === copied;
  const id = copied === undefined || isUntouched ? key : `${key}~${fingerprint(text)}`;
  const isHere = !isUntouched && site.readText(`saved:${id}`) !== undefined;
  if (!((isHere || site.writeText(`saved:${id}`, text)) && markCopied(id))) uncopied.set(id, text);
}

/**
 * Notes that this site has no more use for an original. Says whether that worked.
 * @param {string} id
 */
export function markCopied(id) {
  const text = host.readText(`saved:${keyOf(id)}`);
  if (text !== undefined && !site.write(`inherited:${keyOf(id)}`, { fingerprint: fingerprint(text) }))
    return false;
  uncopied.delete(id);
  return true;
}

/**
 * Whether the host's record still takes room.
 * @param {string} id
 */
export function hasOriginal(id) {
  return host.readText(`saved:${keyOf(id)}`) !== undefined;
}

/**
 * Takes it from every site that has not yet copied it.
 * @param {string} id
 */
export function eraseOriginal(id) {
  host.writeText(`saved:${keyOf(id)}`, undefined);
}

/** @param {string} id */
function keyOf(id) {
  return id.split("~")[0];
}
