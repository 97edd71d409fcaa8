// The dice and tables of the game whose page this is. See `rulewright.site.roll_files`.

import { gameFile } from "../game-files.js";
import { gameIdIn } from "../runtime/root.js";

/**
 * @typedef {object} TableDie
 * @property {string} notation
 * @property {string} name
 * @property {number} zero What a typed 0 means.
 * @property {([low: number | null, high: number | null] | null)[]} spans For each row, or column if `across`.
 * @property {boolean} across
 *
 * @typedef {object} Cell
 * @property {string} html Its addresses start from the site's root.
 * @property {string[]} [tables] Those to roll on in turn.
 * @property {number} [again] How many more rolls it asks for.
 *
 * @typedef {object} Table
 * @property {string} name
 * @property {boolean} byColumn Whether a roll on it is one for each column.
 * @property {{id: string, label: string, dice: TableDie[]}[]} ways Several if the reader picks a column.
 * @property {{id: string, label: string}[]} columns
 * @property {(Cell | null)[][]} rows
 */

/** @param {string} name */
function rollFile(name) {
  const game = gameIdIn(location.href);
  return gameFile(game, `assets/rulewright/rolls/${game}/${name}.json`);
}

/** @returns {Promise<Record<string, import("./throws.js").Dice>>} */
export const gameDice = () => rollFile("dice");

/**
 * @param {string} id
 * @returns {Promise<Table>}
 */
export const gameTable = (id) => rollFile(`tables/${id}`);
