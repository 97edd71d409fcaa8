// When a link's preview comes and goes. As WCAG 1.4.13 asks, the pointer can move onto it, Escape
// dismisses it, and it stays for as long as the link is hovered or focused.

import { cardAt } from "../search/cards.js";
import { panelFor, placeBeside } from "./panel.js";

/** Milliseconds: a pointer that only passes over a link opens nothing. */
const OPENING_DELAY = 250;
/** Milliseconds for the pointer to cross from the link to its preview. */
const CLOSING_DELAY = 200;

/** @type {{link: HTMLAnchorElement, hide: () => void} | undefined} */
let shown;
let opening = 0;

/**
 * Shows the link's preview, if it has one and is still in that state after a moment.
 * @param {HTMLAnchorElement} link
 * @param {":hover" | ":focus-visible"} state
 */
export async function offer(link, state) {
  const { href } = link;
  // Offers made while this file loads can arrive out of order, and a stale one must not call off the rest.
  if (!link.matches(state) || shown?.link === link || isInsideItsTarget(link)) return;
  const turn = ++opening;
  const [card] = await Promise.all([cardAt(href), new Promise((done) => setTimeout(done, OPENING_DELAY))]);
  if (!card || turn !== opening || link.href !== href || !link.matches(state)) return;
  const panel = panelFor(card);
  if (panel) show(link, panel);
}

/** @param {HTMLAnchorElement} link */
function isInsideItsTarget(link) {
  if (link.pathname !== location.pathname) return false;
  return !link.hash || document.getElementById(link.hash.slice(1))?.contains(link);
}

/**
 * @param {HTMLAnchorElement} link
 * @param {HTMLElement} panel
 */
function show(link, panel) {
  shown?.hide();
  const { href } = link;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let closing = 0;

  const hide = () => {
    listening.abort();
    changes.disconnect();
    clearTimeout(closing);
    link.removeAttribute("aria-describedby");
    panel.remove();
    shown = undefined;
  };
  const follow = () => {
    if (!link.isConnected || link.href !== href || !placeBeside(panel, link)) hide();
    // A calculator that redraws itself strips attributes that it did not write.
    else if (!link.hasAttribute("aria-describedby")) link.setAttribute("aria-describedby", panel.id);
  };
  const hideIfLeft = () => {
    clearTimeout(closing);
    closing = window.setTimeout(() => {
      if (!link.matches(":hover, :focus-visible") && !panel.matches(":hover")) hide();
    }, CLOSING_DELAY);
  };
  const changes = new MutationObserver(follow);

  shown = { link, hide };
  document.body.append(panel);
  changes.observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["href", "aria-describedby"],
  });
  for (const type of ["scroll", "resize"]) addEventListener(type, follow, options);
  for (const type of ["pointerout", "focusout"]) addEventListener(type, hideIfLeft, options);
  follow();
}

/** Also calls off a preview that is about to open. */
function dismiss() {
  opening++;
  shown?.hide();
}

addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
addEventListener(
  "click",
  ({ target }) => (target instanceof Element && target.closest(".rw-preview")) || dismiss(),
);
