// Moves between pages without a reload, so that Python starts only once. The theme can do this too, but only
// at the one address that was written into the sitemap; this works wherever the site is served.

import { ROOT } from "./runtime/root.js";

const CONTAINER = "[data-md-component=container]";
const SWAPPED = [CONTAINER, ".rw-header-game", "[data-md-component=skip]"];
const PAGE_EVENT = "rulewright:page";
const SCROLL_PAUSE_MS = 150;

let shown = pageOf(location);
/** @type {AbortController | undefined} */
let underway;

/**
 * What tells one page from another. An entry that house rules add has its page at its list's path.
 * @param {URL | Location} address
 */
export function pageOf({ pathname, search }) {
  return pathname + (search.match(/^\?house-entry=\w+/)?.[0] ?? "");
}

/** @param {() => void} action Run now, and again whenever another page is shown. */
export function onEveryPage(action) {
  document.addEventListener(PAGE_EVENT, action);
  action();
}

/** @param {string | URL} address */
export async function visit(address) {
  const url = new URL(address, location.href);
  // A link to a row that is in view keeps the list's filter.
  const isInView = document.getElementById(url.hash.slice(1))?.getClientRects().length;
  if (pageOf(url) === shown && isInView) url.search ||= location.search;
  const isOurs = url.href.startsWith(ROOT.href) && url.pathname.endsWith("/");
  if (!isOurs || isWithinPage(url)) return location.assign(url);
  const next = await load(url);
  if (!next) return;
  rememberScroll();
  if (url.href !== location.href) history.pushState(null, "", url);
  show(next);
}

/** Shows this page anew, as it was built. */
export async function refresh() {
  const next = await load(new URL(location.href));
  if (!next) return;
  rememberScroll();
  show(next);
}

/** Scrolls the menu, and never the page. */
export function revealPlaceInMenu() {
  const menu = document.querySelector(".rw-menu");
  const place = menu?.querySelector("[aria-current]");
  if (!menu || !(place instanceof HTMLElement)) return;
  const below = place.offsetTop + 2 * place.offsetHeight - menu.clientHeight;
  if (below > menu.scrollTop) menu.scrollTop = below;
}

/** @param {URL} url */
function isWithinPage(url) {
  return url.hash !== "" && pageOf(url) === shown && url.search === location.search;
}

/**
 * Resolves to nothing if another visit has begun since, or if the browser has been left to load it.
 * @param {URL} url
 */
async function load(url) {
  underway?.abort();
  underway = new AbortController();
  const { signal } = underway;
  document.body.toggleAttribute("data-loading", true);
  try {
    const response = await fetch(url, { signal });
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!response.ok || !next.querySelector(CONTAINER)) throw new Error("Not one of our pages");
    await addStyles(next, url);
    return signal.aborted ? undefined : next;
  } catch {
    if (signal.aborted) return;
    if (url.href === location.href) location.reload();
    else location.assign(url);
  } finally {
    if (!signal.aborted) document.body.removeAttribute("data-loading");
  }
}

/**
 * @param {Document} next
 * @param {URL} url
 */
function addStyles(next, url) {
  const present = new Set([...document.styleSheets].map((sheet) => sheet.href));
  const missing = [...next.querySelectorAll("link[rel=stylesheet]")]
    .map((link) => new URL(link.getAttribute("href") ?? "", url).href)
    .filter((href) => !present.has(href));
  return Promise.all(
    missing.map(
      (href) =>
        new Promise((onload, onerror) => {
          const link = document.createElement("link");
          document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
        }),
    ),
  );
}

/** @param {Document} next */
function show(next) {
  shown = pageOf(location);
  document.title = next.title;
  document.documentElement.lang = next.documentElement.lang;
  const menuScroll = document.querySelector(".rw-menu")?.scrollTop ?? 0;
  for (const part of SWAPPED) document.querySelector(part)?.replaceWith(next.querySelector(part) ?? "");
  document.querySelector(".rw-menu")?.scrollTo(0, menuScroll);
  settle(history.state?.scrollY);
  document.dispatchEvent(new Event(PAGE_EVENT));
}

/**
 * Goes to the reader's place in new content.
 * @param {number | undefined} scrollY
 */
export function settle(scrollY) {
  // Where a project asks for the theme's own script, its widgets start again on this signal.
  Reflect.get(window, "document$")?.next(document);

  const target = document.getElementById(location.hash.slice(1));
  const start = target ?? document.querySelector("h1");
  if (target && scrollY === undefined) target.scrollIntoView();
  else scrollTo(0, scrollY ?? 0);
  // As after a real load, the keyboard and screen readers carry on from here.
  start?.setAttribute("tabindex", "-1");
  start?.focus({ preventScroll: true });
}

function rememberScroll() {
  if (shown === pageOf(location)) history.replaceState({ ...history.state, scrollY }, "");
}

// What outlasts the page must not be relative to it.
for (const name of ["href", "src"]) {
  for (const link of document.querySelectorAll(`header [${name}], head link[${name}]`)) {
    link.setAttribute(name, new URL(link.getAttribute(name) ?? "", location.href).href);
  }
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  if (link.target || link.download || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
    return;
  const popover = link.closest("[popover]");
  if (popover instanceof HTMLElement) popover.hidePopover?.();
  if (!link.href.startsWith(ROOT.href) || isWithinPage(new URL(link.href))) return;
  event.preventDefault();
  visit(link.href);
});

addEventListener("popstate", async () => {
  if (pageOf(location) === shown) {
    underway?.abort();
    document.body.removeAttribute("data-loading");
    return;
  }
  const next = await load(new URL(location.href));
  if (next) show(next);
});

// Safari has `scrollend` only from 26.2, and limits how often the history may be written.
let scrollPause = 0;
addEventListener("scroll", () => {
  clearTimeout(scrollPause);
  scrollPause = window.setTimeout(rememberScroll, SCROLL_PAUSE_MS);
});
