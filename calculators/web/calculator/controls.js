// Turns typing and tapping in a calculator's forms into edits.

import { part } from "./parts.js";
import { watchTyping } from "./typing.js";

/**
 * @typedef {import("./jobs.js").Edit} Edit
 * @typedef {import("./session.js").Session} Session
 */

const TYPED_IN = "other:";
/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: 1, ArrowDown: -1 };

/** @param {Session} session */
export function listenToControls(session) {
  const { view } = session.screen;
  const gestureIn = watchTyping(view);
  let isPointing = false;
  view.addEventListener("pointerdown", () => {
    isPointing = true;
  });

  view.addEventListener("input", ({ target }) => {
    const box = /** @type {HTMLInputElement} */ (target);
    if (box.dataset.reading)
      return session.add({ kind: "switch", ruling: box.dataset.reading, reading: box.value });
    const edit = editOf(box);
    if (edit) session.edit(edit, gestureIn(box));
    // Arrow keys choose each option that they pass, so only a tap closes the list.
    const picker = box.type === "radio" && isPointing ? box.closest(".rw-picker") : null;
    if (!(picker instanceof HTMLElement)) return;
    session.fold(picker.dataset.fold ?? "", false);
    part(picker, "summary").focus();
  });

  view.addEventListener("change", ({ target }) =>
    addOwnWords(session, /** @type {HTMLInputElement} */ (target)),
  );

  view.addEventListener("keydown", (event) => {
    isPointing = false;
    const box = /** @type {HTMLInputElement} */ (event.target);
    if (event.key === "Enter" && !event.isComposing && box.type === "text") confirmFrom(session, box);
    if (box.role !== "spinbutton" || !(event.key in ARROWS)) return;
    event.preventDefault();
    nudge(session, box, ARROWS[event.key]);
  });

  view.addEventListener("click", ({ target }) => {
    const control = /** @type {Element} */ (target).closest("button, summary");
    if (!(control instanceof HTMLElement) || !control.parentElement) return;
    const [{ dataset }, holder] = [control, control.parentElement];
    const box = /** @type {HTMLInputElement} */ (holder.querySelector("input"));
    if (dataset.do) press(session, JSON.parse(dataset.do));
    else if (dataset.nudge) nudge(session, box, Number(dataset.nudge));
    else if ("addOther" in dataset) addOwnWords(session, box);
    else if (holder instanceof HTMLDetailsElement) session.fold(holder.dataset.fold ?? "", !holder.open);
  });
}

/**
 * Words that are typed as a choice of one's own count when their panel is finished, even if not yet added.
 * @param {Session} session
 * @param {Edit} edit
 */
function press(session, edit) {
  if (["add_rows", "apply", "apply_with"].includes(edit[0]))
    for (const box of session.screen.view.querySelectorAll(".rw-dock [data-other]"))
      addOwnWords(session, /** @type {HTMLInputElement} */ (box));
  session.edit(edit);
}

/**
 * What the reader entered in the built page before its script arrived.
 * @param {HTMLElement} element
 * @returns {Edit[]}
 */
export function typedSoFar(element) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const boxes = element.querySelectorAll(".rw-view :is(input, textarea):not([data-reading])");
  const changed = [...boxes].filter((box) =>
    box.matches("[type=checkbox], [type=radio]")
      ? box.checked !== box.defaultChecked
      : box.value !== box.defaultValue,
  );
  return changed.map(editOf).filter((edit) => !!edit);
}

/**
 * Puts back in the built page what was entered before a reload, and still waits for Python.
 * @param {HTMLElement} element
 * @param {Edit[]} edits
 */
export function showTyped(element, edits) {
  for (const [verb, name, value] of edits) {
    if (!["rename", "set", "pick", "drop"].includes(verb)) continue;
    const selector = verb === "rename" ? "[data-types=rename]" : boxesFor(name);
    for (const box of /** @type {NodeListOf<HTMLInputElement>} */ (element.querySelectorAll(selector))) {
      if (!box.matches("[type=checkbox], [type=radio]")) box.value = value ?? name;
      else if (!box.hasAttribute("value")) box.checked = value === "true";
      else if (box.value === value) box.checked = verb !== "drop";
    }
  }
}

/** @param {string} name */
function boxesFor(name) {
  return `[name="${CSS.escape(name)}"], [name][data-for="${CSS.escape(name)}"]`;
}

/**
 * A box in a row names the row by its lasting id.
 * @param {HTMLInputElement} box
 */
function inputOf(box) {
  return box.dataset.for ?? box.name;
}

/**
 * @param {HTMLInputElement} box
 * @returns {Edit | undefined}
 */
function editOf(box) {
  const { value, checked, dataset } = box;
  const name = inputOf(box);
  if (dataset.types) return [dataset.types, ...(dataset.for ? [dataset.for] : []), value];
  if (!name || (box.type === "radio" && !checked)) return undefined;
  if (box.type !== "checkbox") return ["set", name, value];
  return box.hasAttribute("value")
    ? [checked ? "pick" : "drop", name, value]
    : ["set", name, String(checked)];
}

/**
 * @param {Session} session
 * @param {HTMLInputElement} box
 */
function addOwnWords(session, box) {
  if (!box.dataset.other || !box.value.trim()) return;
  session.edit(["pick", box.dataset.other, TYPED_IN + box.value]);
  box.value = "";
}

/**
 * Steps a number, stopping at its bounds. Only typing can pass them, and that gets a message.
 * @param {Session} session
 * @param {HTMLInputElement} box
 * @param {number} direction
 */
function nudge(session, box, direction) {
  const [low, high] = [Number(box.ariaValueMin ?? -Infinity), Number(box.ariaValueMax ?? Infinity)];
  const [typed, step] = [box.value.replace("−", "-").replace(",", ".").trim(), box.dataset.step ?? "1"];
  // A fraction such as 1/3 moves to a whole step, and a decimal keeps its places, so neither gains float noise.
  const isDecimal = /^[-+]?\d*\.?\d+$/.test(typed);
  const steps = (Number(box.ariaValueNow ?? Number.parseInt(typed, 10)) || 0) / Number(step);
  const from = isDecimal
    ? Number(typed)
    : (direction > 0 ? Math.floor(steps) : Math.ceil(steps)) * Number(step);
  const places = Math.max(...[isDecimal ? typed : "", step].map((text) => text.split(".")[1]?.length ?? 0));
  const stepped = Number((from + direction * Number(step)).toFixed(Math.min(places, 15)));
  box.value = String(Math.min(high, Math.max(low, stepped)));
  session.edit(["set", inputOf(box), box.value]);
}

/**
 * A phone's keyboard covers Apply, so its own Go key does as well.
 * @param {Session} session
 * @param {HTMLInputElement} box
 */
function confirmFrom(session, box) {
  if (box.matches(".rw-dock *:not([data-other], [data-intake] *)")) session.edit(["confirm"]);
}
