// A player's own actions: a button for each, and a small form for one that asks something.

import { button } from "../element.js";
import { field, form, input, make, select, toggle } from "./pieces.js";

/**
 * @typedef {object} Ask
 * @property {string} id
 * @property {string} label
 * @property {string} type
 * @property {unknown} [default]
 * @property {boolean} [optional]
 * @property {boolean} [other] Whether the player may type an option of their own.
 * @property {string[][]} [options]
 * @typedef {{id: string, key: string, label: string, asks: Ask[], rolls: boolean}} Action
 * @typedef {{turn: string, forms: Action[], on: Record<string, number[]>}} Offers
 * @typedef {{row: string, action: Action}} Chosen The row is empty for an action of the whole fight.
 */

/**
 * @param {Offers | undefined} offers
 * @param {string} row
 */
export const actionsOn = (offers, row) => offers?.on[row]?.map((at) => offers.forms[at]) ?? [];

/**
 * What the GM's device is sent.
 * @param {{turn: string}} offers
 * @param {Chosen} chosen
 * @param {Record<string, string | boolean>} asked
 */
export function wish({ turn }, { row, action }, asked) {
  return { do: "act", action: row ? `${row}.${action.id}` : action.id, key: action.key, asked, turn };
}

/**
 * @param {Action} action
 * @param {string} title
 * @param {(asked: Record<string, string | boolean>) => void} submitted Given only what the player has changed.
 * @param {() => void} cancelled
 */
export function actionForm({ asks, rolls }, title, submitted, cancelled) {
  const fields = asks.map(askField);
  const changed = () => fields.flatMap(({ id, start, read }) => (read() === start ? [] : [[id, read()]]));
  return form(
    rolls ? "Roll" : "Apply",
    () => submitted(Object.fromEntries(changed())),
    [make("b", "", title), ...fields.map(({ shown }) => shown)],
    [button("rw-quiet", "Cancel", cancelled)],
  );
}

/**
 * @param {Ask} ask
 * @returns {{id: string, shown: HTMLElement, start: string | boolean, read: () => string | boolean}}
 */
function askField({ id, label, type, default: first, optional, options, other }) {
  if (type === "toggle") {
    const shown = toggle(label, Boolean(first));
    return { id, shown, start: Boolean(first), read: () => Boolean(shown.querySelector("input")?.checked) };
  }
  const start = String(first ?? "");
  const required = !optional;
  if (options && !other) {
    const blank = optional || !start ? [["", ""]] : [];
    const control = Object.assign(select([...blank, ...options], start), { required });
    return { id, shown: field(label, control), start, read: () => control.value };
  }
  const isNumber = type === "integer" || type === "number";
  const wordsFor = (/** @type {string} */ value) => options?.find(([it]) => it === value)?.[1] ?? value;
  const box = input({
    value: wordsFor(start),
    required,
    maxLength: 200,
    ...(isNumber && { type: "number" }),
  });
  if (type === "number") box.step = "any";
  const shown = field(label, box);
  if (!options) return { id, shown, start, read: () => box.value };
  const list = Object.assign(
    make(
      "datalist",
      "",
      options.map(([, words]) => new Option(words)),
    ),
    {
      id: `${box.id}-options`,
    },
  );
  box.setAttribute("list", list.id);
  shown.append(list);
  const read = () =>
    options.find(([, words]) => words === box.value)?.[0] ?? (box.value && `other:${box.value}`);
  return { id, shown, start, read };
}
