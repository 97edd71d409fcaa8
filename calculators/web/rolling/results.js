// What a roll looks like in the tray.

import { element } from "../element.js";
import { ROOT } from "../runtime/root.js";

/** @import { Asked, Finding, TableRoll } from "./tables.js" */
/** @import { Throw } from "./throws.js" */
/** @typedef {(asked: Asked, times: number, button: HTMLElement) => void} RollMore */

/** Characters. A longer result is a paragraph, and is not set in bold. */
const LONGEST_HEADLINE = 60;

/** @param {number} total */
const figure = (total) => String(total).replace("-", "−");

/**
 * The total, or else each face.
 * @param {Throw} thrown
 */
export function inBrief({ dice, total }) {
  return total === undefined ? dice.map((die) => figure(die.shows)).join(" and ") : figure(total);
}

/** @param {Throw["dice"]} dice */
function faces(dice) {
  const shown = dice.flatMap(({ shows, counts }) => [
    Object.assign(element(counts ? "span" : "s", "", figure(shows)), counts ? {} : { title: "Not counted" }),
    " ",
  ]);
  return element("span", "rw-tray-faces", ...shown);
}

/**
 * @param {string} what
 * @param {Throw[]} throws
 * @param {boolean} showsEveryDie Otherwise a single die, which its total tells, is left out.
 */
export function totalLine(what, throws, showsEveryDie = false) {
  const total = element("b", "", throws.map(inBrief).join(", "));
  const worthShowing = throws.filter(
    ({ dice, total }) =>
      total !== undefined && (dice.length > 1 || (showsEveryDie && dice[0].shows !== total)),
  );
  const line = element("p", "rw-tray-line", element("span", "", what), " ", total);
  return element("div", "", line, " ", ...worthShowing.map(({ dice }) => faces(dice)));
}

/**
 * @param {TableRoll} roll
 * @param {RollMore} rollMore
 * @returns {HTMLElement}
 */
export function tableResult({ id, table, way, findings }, rollMore) {
  const result = element("div", "rw-tray-roll");
  const dice = way.dice.map((die) => die.name).join(" and ");
  // A book's heading often names its dice already.
  const title = [table.name, way.label, table.name.includes(dice) ? "" : dice].filter(Boolean).join(", ");
  for (const { id: picked, label } of findings.length ? [] : table.ways) {
    result.dataset.table = id;
    const words = label ? `Roll on ${table.name}: ${label}` : `Roll on ${table.name}`;
    result.append(Object.assign(element("button", "rw-button", words), { value: picked }), " ");
  }
  const isByColumn = findings.length > 1;
  if (isByColumn) result.append(element("p", "rw-label", title));
  for (const finding of findings) {
    const { throws, row, cells, asked, inTurn } = finding;
    const column = table.columns.find((it) => it.id === asked.column)?.label ?? "";
    if (isByColumn) {
      const lead = `${column} ${inBrief(throws[0])}`.trim();
      result.append(cell(lead, cells[0]?.cell.html ?? "–", true));
    } else {
      result.append(totalLine(column ? `${table.name}, ${column}, ${dice}` : title, throws));
      if (row < 0) result.append(element("p", "", "No row has that number."));
      else if (!cells.length) result.append(element("p", "", "That place in the table is empty."));
      result.append(...cells.map((it, at) => cell(at ? it.label : "", it.cell.html, !at)));
    }
    result.append(...againButtons(finding, rollMore), ...inTurn.map((it) => tableResult(it, rollMore)));
  }
  return result;
}

/**
 * @param {Finding} finding
 * @param {RollMore} rollMore
 */
function againButtons({ asked, cells }, rollMore) {
  const asking = cells.filter((it) => it.cell.again);
  const isWhole = asking.length === cells.length;
  return asking.slice(0, isWhole ? 1 : undefined).map(({ id, cell: { again = 1 } }) => {
    const words = again === 1 ? "Roll once more" : again === 2 ? "Roll twice" : `Roll ${again} times`;
    const button = element("button", "rw-button", words);
    button.onclick = () => rollMore(isWhole ? asked : { ...asked, column: id }, again, button);
    return button;
  });
}

/**
 * @param {string} label
 * @param {string} html As the build wrote it, with a game's own words escaped.
 * @param {boolean} isFirst
 */
function cell(label, html, isFirst) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const name of ["href", "src"]) {
    for (const holder of content.querySelectorAll(`[${name}]`)) {
      holder.setAttribute(name, new URL(holder.getAttribute(name) ?? "", ROOT).href);
    }
  }
  const look =
    isFirst && (content.textContent ?? "").length <= LONGEST_HEADLINE
      ? "rw-tray-cell rw-first"
      : "rw-tray-cell";
  return element("div", look, label && element("span", "rw-label", label, " "), content);
}
