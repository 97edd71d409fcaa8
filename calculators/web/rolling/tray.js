// The panel that shows the last roll, and the few before it. It floats, so that nothing on the page moves.

import { element } from "../element.js";
import { onEveryPage } from "../navigation.js";

const MOST_EARLIER = 5;
/** Characters that fit beside the buttons. */
const SHORT_RESULT = 100;

const latest = Object.assign(element("div", "rw-tray-latest"), { role: "status" });
const earlier = element("p", "rw-tray-earlier");
const again = element("button", "rw-button", "Again");
const close = Object.assign(element("button", "rw-button rw-quiet", "✕"), { ariaLabel: "Close" });
const scroller = element("div", "rw-tray-results", latest, earlier);
const tray = element("section", "rw-tray md-typeset", scroller, again, close);
tray.ariaLabel = "Dice";
tray.toggleAttribute("data-no-preview", true);
// A screen reader hears changes only in a region that was there before them.
document.body.append(tray);

/** The rolls in brief, newest first. @type {string[]} */
let history = [];
/** What was tapped or typed in. @type {HTMLElement | undefined} */
let source;

/**
 * @param {HTMLElement} result
 * @param {HTMLElement} from
 * @param {{brief?: string, repeat?: () => void}} options
 */
export function showInTray(result, from, { brief, repeat } = {}) {
  const hadFocus = latest.contains(document.activeElement);
  latest.replaceChildren(result);
  tray.classList.toggle("rw-wordy-result", (result.textContent ?? "").length > SHORT_RESULT);
  earlier.textContent = history.length ? `Before: ${history.join(" · ")}` : "";
  if (brief) history = [brief, ...history].slice(0, MOST_EARLIER);
  again.hidden = !repeat;
  again.onclick = repeat ?? null;
  const wasClosed = !tray.classList.contains("rw-open");
  tray.classList.add("rw-open");
  scroller.tabIndex = 0;
  if (hadFocus) (repeat ? again : close).focus();
  if (from.isConnected && !tray.contains(from) && (wasClosed || document.activeElement !== again)) {
    source = from;
    keepClearOf(from);
  }
  // The same total twice running must still be seen as a new roll.
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) latest.animate({ opacity: [0.2, 1] }, 220);
}

/**
 * @param {Element} control Part of the result on show.
 * @param {HTMLElement} outcome
 */
export function replaceInTray(control, outcome) {
  if (control === document.activeElement) scroller.focus();
  control.replaceWith(outcome);
}

/**
 * A phone's keyboard covers the foot of the window.
 * @param {HTMLElement} control
 */
function keepClearOf(control) {
  const { top, bottom } = control.getBoundingClientRect();
  const foot = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
  const isCovered = bottom > innerHeight - 1.2 * tray.offsetHeight && top > foot - bottom;
  tray.classList.toggle("rw-high", isCovered || foot < 0.8 * innerHeight);
}

export function closeTray() {
  if (tray.contains(document.activeElement)) source?.focus({ preventScroll: true });
  tray.classList.remove("rw-open");
  scroller.removeAttribute("tabindex");
  latest.replaceChildren();
  earlier.replaceChildren();
}

close.addEventListener("click", closeTray);
addEventListener("keydown", ({ key }) => key === "Escape" && closeTray());
onEveryPage(closeTray);
