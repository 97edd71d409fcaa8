// What a preview looks like, and where it goes.

import { element } from "../element.js";
import { titleOf } from "../search/cards.js";

const MOST_FACTS = 8;
const LONGEST_TEXT = 280;
/** Pixels kept clear between the panel and its link, and at the window's edges. */
const GAP = 6;

/**
 * Nothing if the card says no more than its name.
 * @param {import("../search/cards.js").Card} card
 */
export function panelFor(card) {
  const { summary = "", facts = [], opening = "" } = card;
  if (!summary && !facts.length && !opening) return undefined;
  const rows = facts
    .slice(0, MOST_FACTS)
    .flatMap(([label, value]) => [element("dt", "", label), element("dd", "", shortened(value))]);
  const unshown = facts.length - MOST_FACTS;
  const panel = element(
    "div",
    "rw-preview",
    element(
      "p",
      "rw-preview-title",
      element("strong", "", titleOf(card)),
      " ",
      element("span", "", card.kind),
    ),
    element("p", "rw-overruled", card.overruled ?? ""),
    element("p", "", summary),
    rows.length ? element("dl", "", ...rows) : "",
    element("p", "rw-preview-more", unshown > 0 ? `and ${unshown} more` : ""),
    element("p", "", shortened(opening)),
  );
  return Object.assign(panel, { id: "rw-preview", role: "tooltip" });
}

/**
 * Cuts between words, so that no number loses its last digits.
 * @param {string} text
 */
function shortened(text) {
  if (text.length <= LONGEST_TEXT) return text;
  const space = text.lastIndexOf(" ", LONGEST_TEXT);
  return `${text.slice(0, space > 0 ? space : LONGEST_TEXT)} …`;
}

/**
 * Puts the panel below the link, or above it if it fits better there, and inside the window.
 * @param {HTMLElement} panel
 * @param {HTMLElement} link
 * @returns {boolean} Whether the link is still laid out.
 */
export function placeBeside(panel, link) {
  const { top, bottom, left, width } = link.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const above = Math.min(top, clientHeight) - 2 * GAP;
  const below = clientHeight - Math.max(bottom, 0) - 2 * GAP;
  const goesBelow = panel.scrollHeight <= below || below >= above;
  panel.style.maxHeight = `${goesBelow ? below : above}px`;
  panel.style.left = `${Math.max(GAP, Math.min(left, clientWidth - panel.offsetWidth - GAP))}px`;
  panel.style.top = `${goesBelow ? clientHeight - below - GAP : GAP + above - panel.offsetHeight}px`;
  return width > 0;
}
