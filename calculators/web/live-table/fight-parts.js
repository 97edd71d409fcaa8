// Draws the parts of a projected fight, for a player and for the players' view alike.

import { keyed, make, named } from "./pieces.js";

/**
 * @typedef {import("./link.js").Parts} Parts
 * @typedef {object} Fighter
 * @property {string} row
 * @property {string} name
 * @property {string} [seat]
 * @property {string} [health]
 * @property {string} [words]
 * @property {[string, number, number][]} [gauges]
 * @property {boolean} isUp
 * @property {boolean} isDone
 * @typedef {{id: string, text: string, working?: string}} Line
 */

/**
 * @param {Parts} parts
 * @returns {Fighter[]}
 */
export function fightersIn(parts) {
  /** @type {string[]} */
  const order = parts.order ?? [];
  return order.map((row, at) => ({
    ...parts[`row:${row}`],
    row,
    isUp: parts.turns[at] === "u",
    isDone: parts.turns[at] === "d",
  }));
}

/**
 * The newest first.
 * @param {Parts} parts
 * @returns {Line[]}
 */
export const linesIn = (parts) =>
  (parts.log ?? []).map((/** @type {string} */ id) => ({ ...parts[`line:${id}`], id }));

/** @param {Parts} parts */
export function headline(parts) {
  const up = fightersIn(parts).find(({ isUp }) => isUp);
  const { round, has_ended } = parts.fight ?? {};
  if (has_ended) return "The fight has ended";
  return [round && `Round ${round}`, up && `${up.name}’s turn`].filter(Boolean).join(" · ");
}

/**
 * @param {Fighter} fighter
 * @param {unknown} [note] Stands after its name.
 * @param {unknown[]} more
 */
export function fighterItem({ row, name, health, words, gauges = [], isUp, isDone }, note, ...more) {
  const mark = Object.assign(make("span", "rw-live-mark", isUp ? "▸" : isDone && "✓"), {
    ariaHidden: "true",
  });
  const about = [note, (!gauges.length || health === "out") && health, words].filter(Boolean).join(" · ");
  const spoken = make("span", "rw-unseen", isUp ? "Their turn: " : isDone && "Has acted: ");
  const who = make("span", "rw-live-who", spoken, named(name), " ", make("small", "", about));
  const looks = [isUp && "is-up", health === "out" && "is-out"].filter(Boolean).join(" ");
  const item = keyed(row, make("li", looks, mark, who, gauges.map(gauge), ...more));
  if (isUp) item.ariaCurrent = "true";
  return item;
}

/** @param {[string, number, number]} gauge */
function gauge([label, left, whole]) {
  const bar = Object.assign(make("meter", ""), { max: whole, value: left, ariaHidden: "true" });
  const figures = [make("b", "", `${left}`), make("span", "rw-unseen", ` of ${whole}`)];
  return make("span", "rw-live-gauge", " ", make("small", "", label), " ", figures, bar);
}

/** @param {HTMLLIElement[]} items */
export const orderList = (items) =>
  items.length > 0 && Object.assign(make("ol", "rw-live-order", items), { ariaLabel: "Order" });

/** @param {Line[]} lines */
export function logList(lines) {
  const items = lines.map(({ id, text, working }) => {
    const words = Object.assign(make(working ? "summary" : "p", "", text), { dir: "auto" });
    return keyed(id, make("li", "", working ? make("details", "", words, make("pre", "", working)) : words));
  });
  return items.length > 0 && make("ul", "rw-live-log", items);
}
