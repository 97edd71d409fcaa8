// Rolls what the reader has tapped, or looks up what they have typed.

import { element } from "../element.js";
import { gameDice } from "./files.js";
import { inBrief, tableResult, totalLine } from "./results.js";
import { dimRows, lightRows, rollOnTable } from "./tables.js";
import { throwDice } from "./throws.js";
import { closeTray, replaceInTray, showInTray } from "./tray.js";

/** @import { Asked } from "./tables.js" */

/** The table and the typed roll on show, so that Enter does not roll the row's own dice again. */
let typedOnShow = "";
/** Of rolls that wait for a file, only the last is shown. */
let turn = 0;

/** @param {HTMLElement} button Dice, a table's Roll, or a column's. */
export function roll(button) {
  if (button.matches(".rw-tray .rw-dice")) return explainingFailure(button, rollInPlace([button]));
  typedOnShow = "";
  if (button.matches(".rw-dice"))
    return explainingFailure(button, showDice(button.textContent ?? "", button));
  const column = button.closest("th")?.dataset.column;
  const control = column
    ? button.closest(".rw-scroll")?.previousElementSibling
    : button.closest("[data-table]");
  if (!control) return;
  for (const box of control.querySelectorAll("input")) box.value = "";
  const asked = askedOf(control);
  asked.way ||= button.getAttribute("value") ?? "";
  return explainingFailure(button, showTable({ ...asked, by: button.dataset.by, column }, button));
}

/** @param {Element} control */
function askedOf(control) {
  return { id: control.getAttribute("data-table") ?? "", way: control.querySelector("select")?.value };
}

/** @param {HTMLInputElement} box */
export function lookUp(box) {
  const control = box.closest("[data-table]");
  if (!control || !box.isConnected) return;
  const typed = [...control.querySelectorAll("input")].map(({ value }) =>
    value.normalize("NFKC").replace(/[−–]/, "-").trim(),
  );
  const asked = askedOf(control);
  const onShow = JSON.stringify([asked, typed]);
  if (typedOnShow === onShow && document.querySelector(".rw-tray-roll")) return;
  typedOnShow = onShow;
  if (typed.every((text) => /^[-+]?\d{1,15}$/.test(text))) {
    return explainingFailure(box, showTable({ ...asked, typed: typed.map(Number) }, box));
  }
  turn++;
  dimRows();
  if (typed.every((text) => /^[-+]?\d{0,15}$/.test(text))) closeTray();
  else say("Enter the total that you rolled, as a whole number.", box);
}

/**
 * @param {string} notation
 * @param {HTMLElement} from
 */
async function showDice(notation, from) {
  const own = ++turn;
  const thrown = throwDice(await gameDice(), notation);
  if (own !== turn) return;
  if (!thrown) return say(`This site cannot roll ${notation}, so roll real dice.`, from);
  const brief = `${notation} → ${inBrief(thrown)}`;
  showInTray(totalLine(notation, [thrown], true), from, { brief, repeat: () => showDice(notation, from) });
}

/**
 * @param {Asked} asked
 * @param {HTMLElement} from
 */
async function showTable(asked, from) {
  const own = ++turn;
  const rolled = await rollOnTable(asked);
  if (own !== turn) return;
  const result = tableResult(rolled, rollMore);
  const totals = rolled.findings.flatMap(({ throws }) => throws.map(inBrief)).join(", ");
  dimRows();
  lightRows(rolled);
  showInTray(result, from, {
    brief: asked.typed ? undefined : `${rolled.table.name} → ${totals}`,
    repeat: asked.typed ? undefined : () => explainingFailure(from, showTable(asked, from)),
  });
  await rollCounts(result);
}

/** @type {import("./results.js").RollMore} The results take the button's place, beside those on show. */
function rollMore(asked, times, button) {
  const showing = Promise.all(Array.from({ length: times }, () => rollOnTable(asked))).then((rolls) => {
    if (!button.isConnected) return;
    const results = element("div", "", ...rolls.map((rolled) => tableResult(rolled, rollMore)));
    replaceInTray(button, results);
    rolls.forEach(lightRows);
    return rollCounts(results);
  });
  explainingFailure(button, showing);
}

/** @param {HTMLElement} result */
function rollCounts(result) {
  // The reader's readings may change the dice.
  return rollInPlace([...result.querySelectorAll("[data-counts]")]);
}

/** @param {Element[]} buttons Dice in a result. */
async function rollInPlace(buttons) {
  const known = await gameDice();
  for (const dice of buttons) {
    const thrown = throwDice(known, dice.textContent ?? "");
    const shown = thrown ? [" → ", element("b", "", inBrief(thrown))] : [];
    replaceInTray(dice, element("span", "rw-tray-dice", ...dice.childNodes, ...shown));
  }
}

/**
 * @param {HTMLElement} from
 * @param {Promise<void>} showing
 */
function explainingFailure(from, showing) {
  return showing.catch((error) => {
    console.warn(error);
    say("The dice have not loaded. Check your connection, and try again.", from);
  });
}

/**
 * @param {string} words
 * @param {HTMLElement} from
 */
function say(words, from) {
  showInTray(element("p", "", words), from);
}
