// Finding the cells for a roll, and those of the tables that it leads to.

import { gameDice, gameTable } from "./files.js";
import { throwDice } from "./throws.js";

/** @import { Cell, Table, TableDie } from "./files.js" */
/** @import { Throw } from "./throws.js" */

/** Each row may name several tables, so past this many the rest wait for a tap. */
const MOST_IN_TURN = 20;

/**
 * @typedef {object} Asked
 * @property {string} id The table's.
 * @property {string} [way] The column of ranges that the reader has picked.
 * @property {string} [by] "row" or "column", in place of the table's own choice.
 * @property {string} [column] The only one to roll on.
 * @property {number[]} [typed] The reader's own roll of each die.
 *
 * @typedef {object} Finding One throw, and what it found.
 * @property {Asked} asked What to ask for, to throw it again.
 * @property {Throw[]} throws
 * @property {number} row Its place in the table, or -1.
 * @property {{id: string, label: string, cell: Cell}[]} cells
 * @property {boolean} isWholeRow
 * @property {TableRoll[]} inTurn
 *
 * @typedef {object} TableRoll
 * @property {string} id
 * @property {Table} table
 * @property {Table["ways"][number]} way
 * @property {Finding[]} findings None if it waits for a tap.
 */

/** @param {Asked} first */
export async function rollOnTable(first) {
  const [known] = await Promise.all([gameDice(), gameTable(first.id)]);
  let left = MOST_IN_TURN;

  /**
   * @param {Asked} asked
   * @param {string[]} trail The tables that led here. To come back to one is to roll again, which is asked.
   * @returns {Promise<TableRoll>}
   */
  async function follow({ typed, ...asked }, trail) {
    const { id } = asked;
    const isTooFar = trail.includes(id) || left-- < 0;
    const table = await gameTable(id);
    const way = table.ways.find((it) => it.id === asked.way) ?? table.ways[0];
    if (isTooFar || (table.ways.length > 1 && !asked.way)) return { id, table, way, findings: [] };
    const byColumn = !asked.column && !typed && (asked.by ? asked.by === "column" : table.byColumn);
    const each = byColumn ? table.columns.map((column) => ({ id, column: column.id })) : [asked];
    const findings = each.map(async (one) => {
      const throws = way.dice.map((die, at) =>
        typed ? { dice: [], total: typed[at] || die.zero } : (throwDice(known, die.notation) ?? { dice: [] }),
      );
      const found = find(table, way.dice, throws, one.column);
      const next = new Set(found.cells.flatMap(({ cell }) => cell.tables ?? []));
      const inTurn = await Promise.all([...next].map((other) => follow({ id: other }, [...trail, id])));
      return { asked: { ...one, by: "row" }, throws, ...found, inTurn };
    });
    return { id, table, way, findings: await Promise.all(findings) };
  }

  return follow(first, []);
}

/**
 * @param {Table} table
 * @param {TableDie[]} dice
 * @param {Throw[]} throws
 * @param {string} [only] A column's id.
 */
function find(table, dice, throws, only) {
  /** @type {(place: number, across: boolean) => boolean} */
  const isChosen = (place, across) =>
    dice.every((die, at) => {
      const [span, { total }] = [die.spans[place], throws[at]];
      if (die.across !== across) return true;
      return span && total !== undefined && (span[0] ?? total) <= total && total <= (span[1] ?? total);
    });
  const columns = table.columns.filter(({ id }, place) => (only ?? id) === id && isChosen(place, true));
  const row = columns.length ? table.rows.findIndex((_, place) => isChosen(place, false)) : -1;
  const cells = columns.flatMap((column) => {
    const cell = table.rows[row]?.[table.columns.indexOf(column)];
    return cell ? [{ ...column, cell }] : [];
  });
  return { row, cells, isWholeRow: columns.length === table.columns.length };
}

/**
 * Wherever the page shows these tables.
 * @param {TableRoll} roll
 */
export function lightRows({ id, findings }) {
  for (const { row, cells, isWholeRow, inTurn } of findings) {
    for (const control of document.querySelectorAll(`.rw-roll[data-table="${CSS.escape(id)}"]`)) {
      const shown = control.nextElementSibling?.querySelector("table");
      const line = shown?.tBodies[0].rows[row];
      const places = [...(shown?.rows[0].cells ?? [])].map((heading) => heading.dataset.column);
      for (const lit of isWholeRow ? [line] : cells.map((it) => line?.cells[places.indexOf(it.id)])) {
        lit?.setAttribute("aria-current", "true");
      }
    }
    inTurn.forEach(lightRows);
  }
}

export function dimRows() {
  for (const lit of document.querySelectorAll(".rw-roll + * [aria-current]")) {
    lit.removeAttribute("aria-current");
  }
}
