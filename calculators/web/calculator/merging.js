// Merges Python's HTML into the page, keeping the focus and whatever is half typed.

import { Idiomorph } from "../vendor/idiomorph.js";

/** @typedef {[path: number[], tag: string, html: string]} Patch As `rulecalc.view.patches` makes it. */

const callbacks = { beforeNodeMorphed };

/**
 * @param {HTMLElement} view
 * @param {string} html
 */
export function mergeWhole(view, html) {
  Idiomorph.morph(view, html, { morphStyle: "innerHTML", callbacks });
}

/**
 * Whether it worked. If the page is not as Python last drew it, nothing is changed.
 * @param {HTMLElement} view
 * @param {Patch[]} patches
 */
export function mergePatches(view, patches) {
  const targets = patches.map(([path]) =>
    path.reduce((at, place) => at?.children[place], /** @type {Element} */ (view)),
  );
  if (targets.some((target, at) => target?.localName !== patches[at][1])) return false;
  for (const [at, target] of targets.entries()) mergeOne(target, patches[at][2]);
  return true;
}

/**
 * @param {Element} target
 * @param {string} html Of the element that is to stand in its place.
 */
export function mergeOne(target, html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const next = /** @type {Element} */ (template.content.firstElementChild);
  if (next.localName !== target.localName) return target.replaceWith(next);
  mergeInto(target, next);
}

/**
 * Most changes are a figure or an attribute. Adding or removing a node, as Idiomorph does even when it finds
 * nothing to move, has the browser test every `:has()` on the page again.
 * @param {Element} old
 * @param {Element} next
 */
function mergeInto(old, next) {
  copyAttributes(next, old);
  if (next.hasAttribute("data-intake")) return;
  const [before, after] = [[...old.childNodes], [...next.childNodes]];
  if (before.length !== after.length || before.some((node, at) => placeOf(node) !== placeOf(after[at])))
    return void Idiomorph.morph(old, after, { morphStyle: "innerHTML", callbacks });
  for (const [at, node] of before.entries()) {
    if (node.isEqualNode(after[at])) continue;
    if (node instanceof Element) mergeInto(node, /** @type {Element} */ (after[at]));
    else node.nodeValue = after[at].nodeValue;
  }
}

/**
 * What must be the same for one node to become another where it stands.
 * @param {Node} node
 */
function placeOf(node) {
  return node instanceof Element ? `${node.localName} ${node.id || node.firstElementChild?.id}` : "";
}

/**
 * What a control shows can differ from its markup, which is all that was compared.
 * @param {HTMLElement} view
 */
export function resetControls(view) {
  for (const fold of view.querySelectorAll("details[data-fold][open]"))
    if (fold.childElementCount === 1) fold.removeAttribute("open");
  for (const box of view.querySelectorAll("input, textarea")) {
    const control = /** @type {HTMLInputElement} */ (box);
    const isTicked = control.type === "radio" || control.type === "checkbox";
    const differs = isTicked
      ? control.checked !== control.defaultChecked
      : control.value !== control.defaultValue;
    if (!differs || control.matches("[data-other], [data-intake] *")) continue;
    if (isTicked) control.checked = control.defaultChecked;
    else control.value = control.defaultValue;
  }
}

/**
 * Whether to go on into this node. What is inside a picker is the script's own, and stays.
 * @param {Node} old
 * @param {Node} next
 */
function beforeNodeMorphed(old, next) {
  if (!(old instanceof HTMLElement && next instanceof HTMLElement && "intake" in next.dataset))
    return !old.isEqualNode(next);
  copyAttributes(next, old);
  return false;
}

/**
 * @param {Element} from
 * @param {Element} to
 */
function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes)
    if (to.getAttribute(name) !== value) to.setAttribute(name, value);
}
