// Named sets of house rules, and the rules that are in force for each game: a set, and the reader's own readings.

import { FORMAT, site } from "./areas.js";
import { readReadings, writeReadings } from "./readings.js";
import { areTexts, isMapping, Shelf } from "./shelf.js";

/**
 * As `rulecalc.house.sets` reads it. Only Python looks inside the changes.
 * @typedef {object} HouseSet
 * @property {number} format
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {Record<string, unknown>} changes
 * @property {number} [edited] When its author last changed it, in milliseconds since 1970.
 * @property {string} [version_of] The id of the set that it is another version of, if both were kept.
 *
 * @typedef {object} TableRules All that a table plays differently from the book.
 * @property {string} game
 * @property {HouseSet} [set]
 * @property {Record<string, string>} readings
 */

/** @type {Shelf<Omit<HouseSet, "id" | "format">>} */
export const houseSets = new Shelf(
  "house",
  ({ game, name, changes }) => areTexts(game, name) && isMapping(changes),
);

/** For each game, the changes that would break today's rules. @type {Map<string, string[]>} */
export const setAside = new Map();

/**
 * @param {string} wanted
 * @returns {HouseSet[]}
 */
export function setsFor(wanted) {
  return houseSets
    .list()
    .filter(({ game }) => game === wanted)
    .map(({ id, game, name, changes, edited, version_of }) => ({
      format: FORMAT,
      id,
      game,
      name,
      changes,
      edited,
      version_of,
    }));
}

/** @param {string} game */
export function inForce(game) {
  const id = site.read(`in-force:${game}`)?.id;
  return id === undefined ? undefined : setsFor(game).find((set) => set.id === id);
}

/**
 * @param {string} game
 * @returns {TableRules}
 */
export function rulesInForce(game) {
  return { game, set: inForce(game), readings: readReadings(game) };
}

/**
 * Whether the reader already plays by these, under whatever name.
 * @param {TableRules} rules
 */
export function areInForce({ game, set, readings }) {
  const sorted = (/** @type {object | undefined} */ map) => JSON.stringify(Object.entries(map ?? {}).sort());
  return (
    sorted(set?.changes) === sorted(inForce(game)?.changes) && sorted(readings) === sorted(readReadings(game))
  );
}

/**
 * The set in force, as calculators are to use it.
 * @param {string} game
 */
export function rulesToApply(game) {
  const set = inForce(game);
  const usable = Object.entries(set?.changes ?? {}).filter(([key]) => !setAside.get(game)?.includes(key));
  return set && { ...set, changes: Object.fromEntries(usable) };
}

/**
 * Stores a set as it is given, and puts it in force. Says whether that worked.
 * @param {HouseSet} set
 */
export function useSet({ id, game, name, changes, edited, version_of }) {
  const [before, stored] = [inForce(game)?.changes ?? {}, setsFor(game).find((set) => set.id === id)];
  const record = { game, name, changes, edited, version_of };
  const isStored = JSON.stringify(stored) === JSON.stringify({ format: FORMAT, id, ...record });
  if (!(isStored || houseSets.write(id, record)) || !site.write(`in-force:${game}`, { id })) return false;
  // A reader's own reading comes before any default, so one that the set has just chosen must be let go.
  const readings = Object.entries(readReadings(game));
  const kept = readings.filter(([ruling]) =>
    [undefined, before[`readings/${ruling}`]].includes(changes[`readings/${ruling}`]),
  );
  if (kept.length < readings.length) writeReadings(game, Object.fromEntries(kept));
  return true;
}

/** @param {string} game */
export function useBook(game) {
  return site.write(`in-force:${game}`, undefined);
}

/**
 * The name, with a number after it if another of the game's sets has it.
 * @param {string} game
 * @param {string} wanted
 */
export function unusedName(game, wanted) {
  const taken = setsFor(game).map(({ name }) => name);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}
