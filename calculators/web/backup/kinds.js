// The kinds of thing that a backup holds. A new kind of stored thing needs only a row here.

import { FORMAT, parse, site } from "../storage/areas.js";
import { houseSets } from "../storage/house-rules.js";
import { keptRows } from "../storage/kept.js";
import { parties, partyName } from "../storage/parties.js";
import { gamesWithReadings, readReadings } from "../storage/readings.js";
import { parseRecord, readRecord, readSaved, savedIds, savedName, writeRecord } from "../storage/saved.js";
import { areTexts, isMapping } from "../storage/shelf.js";
import { seats, tables } from "../storage/tables.js";

/**
 * @typedef {Record<string, any>} Stored A record, as JSON.
 * @typedef {import("./game-words.js").GameWords} GameWords
 * @typedef {object} Kind It has either `renamed` or `merged`, for when two versions differ.
 * @property {() => string[]} ids
 * @property {(id: string) => string | undefined} read
 * @property {(id: string, text: string | undefined) => boolean} write
 * @property {(record: Stored) => boolean} isWhole
 * @property {(record: Stored, id: string) => string} gameOf
 * @property {(record: Stored, words: GameWords) => string} title Its name, and what it is.
 * @property {(record: Stored) => Stored} contents What a reader is shown of how two versions differ.
 * @property {(record: Stored, mark: string) => Stored} [renamed] To stand beside the other version.
 * @property {(ours: Stored, theirs: Stored) => Stored} [merged] It loses nothing of ours.
 * @property {(id: string) => Stored | undefined} [implied] What the reader has chosen by storing nothing.
 * @property {boolean} [hasKeys] Whether it holds secret keys, and so is backed up only if the reader asks.
 */

/** @type {Record<string, Kind>} */
export const KINDS = {
  saved: {
    ids: savedIds,
    read: readRecord,
    write: writeRecord,
    isWhole: (record) =>
      parseRecord("", JSON.stringify(record)) !== undefined &&
      Number.isInteger(record.document.format) &&
      areTexts(record.document.name ?? "") &&
      isMapping(record.document.answers),
    gameOf: ({ document }) => document.game,
    title: ({ document }, words) =>
      `${document.name?.trim() || "Unnamed"} (${words.game} ${words.saves(document.calculator)})`,
    contents: ({ document: { name, answers, log, house_rules } }) => ({
      Name: name,
      ...answers,
      "House rules": house_rules?.name,
      "Last line of the log": Array.isArray(log?.lines) ? log.lines.at(-1)?.text : undefined,
    }),
    renamed: (record, mark) => ({
      ...record,
      document: { ...record.document, name: `${record.document.name || "Unnamed"} ${mark}` },
    }),
  },
  party: {
    ...onShelf(parties, partyName, "party"),
    contents: ({ name, members }) => ({ Name: name, Members: members.map(memberName) }),
  },
  kept: {
    ...onShelf(keptRows, ({ name }) => name, "kept row"),
    contents: ({ name, answers }) => ({ Name: name, ...answers }),
  },
  house: {
    ...onShelf(houseSets, ({ name }) => name, "house rules"),
    contents: ({ name, changes }) => ({
      Name: name,
      ...Object.fromEntries(Object.entries(changes).map(([key, change]) => [key, houseRule(change)])),
    }),
  },
  table: {
    ...withKeys(tables, ({ name }) => `${name} (a table that you run)`),
    contents: ({ name, seats }) => ({ Name: name, Seats: seats.map((/** @type {Stored} */ it) => it.name) }),
  },
  seat: {
    ...withKeys(seats, ({ name }) => `${name} (your seat at a table)`),
    contents: ({ name, character }) => ({ Name: name, Character: character && memberName(character) }),
  },
  "in-force": {
    ids: () => site.keys("in-force:"),
    read: (game) => site.readText(`in-force:${game}`),
    write: (game, text) => site.writeText(`in-force:${game}`, parse(text)?.id ? text : undefined),
    isWhole: ({ format, id }) => format === FORMAT && areTexts(id),
    gameOf: (_, game) => game,
    title: (_, words) => `Rules in force for ${words.game}`,
    contents: ({ id }) => ({ "In force": parse(houseSets.readText(id))?.name ?? "The book" }),
    merged: (ours) => ours,
    // One who has played this game here with no set in force is playing by the book.
    implied: (game) => (hasPlayed(game) ? { format: FORMAT, id: "" } : undefined),
  },
  readings: {
    ids: gamesWithReadings,
    read: (game) => JSON.stringify({ format: FORMAT, readings: readReadings(game) }),
    write: (game, text) => site.writeText(`readings:${game}`, text),
    isWhole: ({ format, readings }) =>
      format === FORMAT && isMapping(readings) && Object.values(readings).every((one) => areTexts(one)),
    gameOf: (_, game) => game,
    title: (_, words) => `Readings of ${words.game}`,
    contents: ({ readings }) => readings,
    merged: (ours, theirs) => ({ ...ours, readings: { ...theirs.readings, ...ours.readings } }),
  },
};

/**
 * @param {import("../storage/shelf.js").Shelf<any>} shelf
 * @param {(record: any) => string} nameOf
 * @param {string} noun What one of them is called.
 * @returns {Kind}
 */
function onShelf(shelf, nameOf, noun) {
  return {
    ids: () => shelf.ids(),
    read: (id) => shelf.readText(id),
    write: (id, text) => shelf.writeText(id, text),
    isWhole: (record) => shelf.isWhole(record),
    gameOf: ({ game }) => game,
    title: (record, words) => `${nameOf(record)} (${words.game} ${noun})`,
    contents: (record) => ({ Name: nameOf(record) }),
    renamed: (record, mark) => ({ ...record, name: `${nameOf(record)} ${mark}` }),
  };
}

/**
 * @param {import("../storage/shelf.js").Shelf<any>} shelf
 * @param {Kind["title"]} title
 * @returns {Kind}
 */
function withKeys(shelf, title) {
  // A second copy would have the same keys, so ours stays.
  const { renamed, ...kind } = onShelf(shelf, ({ name }) => name, "");
  return { ...kind, title, gameOf: () => "", merged: (ours) => ours, hasKeys: true };
}

/** @param {string} id */
function memberName(id) {
  const saved = readSaved(id);
  return saved ? savedName(saved, "member") : "Someone deleted";
}

/** @param {any} change */
function houseRule(change) {
  return change?.action === "remove" ? "Removed" : (change?.fields ?? change);
}

/** @param {string} game */
function hasPlayed(game) {
  return (
    houseSets.list().some((set) => set.game === game) ||
    savedIds().some((id) => readSaved(id)?.document.game === game)
  );
}
