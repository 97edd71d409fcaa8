// Small things that the table's panels are made of. Whatever came from another device is only ever text in them.

import { element } from "../element.js";

const CONTROLS = "a, button, input, select, summary";

/**
 * A part of a panel that is drawn again only when what it shows has changed, so that typing and focus last.
 * @template {unknown[]} Shown
 * @param {string} className
 * @param {(...shown: Shown) => unknown[]} draw Gives its children. Whatever is false is left out.
 */
export function region(className, draw) {
  const holder = element("div", className);
  let drawn = "";
  /** @param {Shown} shown */
  function show(...shown) {
    const signature = JSON.stringify(shown);
    if (signature === drawn) return;
    drawn = signature;
    const focused = holder.contains(document.activeElement) && nameOf(document.activeElement);
    const open = [...holder.querySelectorAll("details[open]")].map(nameOf);
    renew(holder, nodes(draw(...shown)));
    for (const fold of holder.querySelectorAll("details")) fold.open ||= open.includes(nameOf(fold));
    /** @type {NodeListOf<HTMLElement>} */
    const controls = holder.querySelectorAll(CONTROLS);
    if (focused) [...controls].find((it) => nameOf(it) === focused)?.focus({ preventScroll: true });
  }
  return { element: holder, show };
}

/**
 * Leaves the items of a list that are as they were, unless they hold controls, whose handlers cannot be compared.
 * @param {Element} holder
 * @param {(Node | string)[]} children
 */
function renew(holder, children) {
  const before = [...holder.childNodes];
  for (const old of before.slice(children.length)) old.remove();
  for (const [at, next] of children.entries()) {
    const old = before[at];
    if (!(old instanceof Element && next instanceof Element))
      old ? old.replaceWith(next) : holder.append(next);
    else if (next.matches("ol, ul") && old.cloneNode().isEqualNode(next.cloneNode()))
      renew(old, [...next.childNodes]);
    else if (!next.matches("li") || next.querySelector(CONTROLS) || !old.isEqualNode(next))
      old.replaceWith(next);
  }
}

/** @param {Element | null} control */
const nameOf = (control) =>
  `${control?.closest("[data-key]")?.getAttribute("data-key")} ${control?.tagName} ${control?.getAttribute("name")}`;

/** @param {unknown[]} children */
export const nodes = (children) =>
  children.flat().flatMap((child) => (child instanceof Node ? child : child ? String(child) : []));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {unknown[]} children
 */
export const make = (tag, className, ...children) => element(tag, className, ...nodes(children));

/**
 * Marks what an element stands for, so that its fold and its focus outlast a redraw.
 * @template {HTMLElement} Made
 * @param {string} key
 * @param {Made} made
 */
export function keyed(key, made) {
  made.dataset.key = key;
  return made;
}

/** Someone's name, in whichever direction it is written. @param {unknown} name */
export const named = (name) => Object.assign(make("b", "", name), { dir: "auto" });

/**
 * @param {string} address
 * @param {unknown} words
 */
export const link = (address, words, className = "") =>
  Object.assign(make("a", className, words), { href: address });

/** @param {unknown[]} children */
export const warning = (...children) => make("p", "rw-live-warning", ...children);

/** @param {unknown[]} children */
export const buttons = (...children) => make("div", "rw-live-buttons", ...children);

/**
 * @param {string} title
 * @param {unknown[]} children
 */
export const fold = (title, ...children) =>
  keyed(title, make("details", "rw-live-fold", make("summary", "", title), ...children));

let lastField = 0;

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLSelectElement} control
 */
export function field(label, control) {
  control.id = `live-field-${++lastField}`;
  return make(
    "div",
    "rw-live-field",
    Object.assign(make("label", "", label), { htmlFor: control.id }),
    control,
  );
}

/** @param {Partial<HTMLInputElement>} properties */
export const input = (properties) =>
  Object.assign(element("input", ""), { type: "text", dir: "auto", autocomplete: "off", ...properties });

/**
 * @param {string[][]} options Each is a value and its words.
 * @param {string} chosen
 */
export function select(options, chosen) {
  const choices = options.map(([value, words]) => new Option(words, value, false, value === chosen));
  return element("select", "", ...choices);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(isOn: boolean) => unknown} [changed]
 */
export function toggle(label, checked, changed) {
  const box = input({ type: "checkbox", name: label, checked, onchange: () => changed?.(box.checked) });
  return make("label", "rw-live-toggle", box, label);
}

/**
 * @param {string} words On its button.
 * @param {() => unknown} submitted
 * @param {unknown[]} fields
 * @param {unknown[]} otherButtons
 */
export function form(words, submitted, fields, otherButtons = []) {
  const main = element("button", "rw-button rw-primary", words);
  const made = make("form", "rw-live-form", ...fields, buttons(main, ...otherButtons));
  made.onsubmit = (event) => {
    event.preventDefault();
    submitted();
  };
  return made;
}
