// Puts the reader's edition of a page in the book's place.

import { downloadFile } from "../download.js";
import { button, element } from "../element.js";
import { pageOf, refresh, settle } from "../navigation.js";
import { ROOT } from "../runtime/root.js";
import { inForce, useBook } from "../storage/house-rules.js";
import { editionInForce, ownFile, quietMoment } from "./editions.js";

/** The HTML that stands under each trail, if it is not the book's. @type {WeakMap<Element, string | undefined>} */
const shown = new WeakMap();

/**
 * For a page that is hidden until this is done.
 * @param {string} game
 * @param {() => void} finish Not run if the reader has moved on, or if the page cannot be made.
 */
export async function swapPage(game, finish) {
  const [set, trail] = [inForce(game), document.querySelector("article > .rw-trail")];
  if (!trail) return finish();
  const { scrollY } = history.state ?? {};
  const name = set && bannerFor(set, trail);
  try {
    const html = await ownFile(game, addressHere());
    const notApplied = (await editionInForce(game))?.state.notApplied;
    if (!trail.isConnected) return;
    if (notApplied) name?.append(` (${notApplied} not applied)`);
    if (html !== undefined) replaceContent(game, trail, html);
    shown.set(trail, html);
    finish();
    if (html !== undefined || set) settle(scrollY);
  } catch (error) {
    showFailure(trail, error, set ? undefined : finish);
  }
}

/**
 * After a change of readings. The page stays in use meanwhile, and its calculators stay as they are.
 * @param {string} game
 * @param {() => void} enliven
 */
export async function updatePage(game, enliven) {
  const trail = document.querySelector("article > .rw-trail");
  if (!trail || document.documentElement.hasAttribute("data-unswapped")) return;
  const outdated = contentOf(trail).filter(
    (part) => part.matches(".rw-section") && !part.querySelector("form"),
  );
  for (const part of outdated) part.classList.add("rw-outdated");
  try {
    if (document.querySelector("[data-calculator]")) await quietMoment();
    if (!trail.isConnected) return;
    const html = await ownFile(game, addressHere());
    if (html === shown.get(trail)) return;
    const content = html ?? (await builtContent());
    if (!trail.isConnected || html !== (await ownFile(game, addressHere()))) return;
    const [focused, top] = [document.activeElement, document.activeElement?.getBoundingClientRect().top ?? 0];
    replaceContent(game, trail, content);
    shown.set(trail, html);
    const again = focused?.isConnected ? focused : document.getElementById(focused?.id ?? "");
    if (again instanceof HTMLElement && again !== document.body) {
      again.focus({ preventScroll: true });
      scrollBy(0, again.getBoundingClientRect().top - top);
    }
    enliven();
  } catch (error) {
    showFailure(trail, error);
  } finally {
    for (const part of outdated) part.classList.remove("rw-outdated");
  }
}

/**
 * Shows a game's summary as its own front page has it.
 * @param {string} game
 * @param {Element} summary
 */
export async function swapSummary(game, summary) {
  const html = await ownFile(game, `${game}/`);
  const lead = html && new DOMParser().parseFromString(html, "text/html").querySelector(".rw-lead");
  if (lead) summary.textContent = lead.textContent;
  summary.removeAttribute("hidden");
}

function addressHere() {
  return pageOf(location)
    .slice(ROOT.pathname.length)
    .replace(/index\.html$/, "");
}

/** @param {Element} trail */
function contentOf(trail) {
  const parts = ":scope > .rw-trail ~ :not([data-set-banner], .rw-end-of-game, .rw-end-of-game ~ *)";
  return [...(trail.parentElement?.querySelectorAll(parts) ?? [])];
}

async function builtContent() {
  const built = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const trail = built.querySelector("article > .rw-trail");
  if (!trail) throw new Error("Not one of our pages");
  return contentOf(trail)
    .map((part) => part.outerHTML)
    .join("");
}

/**
 * @param {string} game
 * @param {Element} trail
 * @param {string} html Python has escaped a set's own words, as it does a rule file's.
 */
function replaceContent(game, trail, html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  const builtTitle = document.querySelector("h1")?.textContent ?? "";
  const isLive = !document.documentElement.hasAttribute("data-unswapped");
  for (const mark of isLive ? ["data-calculator", "data-readings"] : []) {
    for (const live of document.querySelectorAll(`article [${mark}]`))
      content.querySelector(`[${mark}="${live.getAttribute(mark)}"]`)?.replaceWith(live);
  }
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (
    content.querySelectorAll("a[download$='.csv']")
  ))
    link.onclick = (event) => downloadOwn(game, link, event);
  keepSourceLinks(content);
  for (const part of contentOf(trail)) part.remove();
  trail.parentElement?.insertBefore(content, document.querySelector(".rw-end-of-game"));
  // An added entry's page stands at its list's address.
  if (pageOf(location) === location.pathname || isLive) return;
  document.title = `${document.querySelector("h1")?.textContent} · ${document.title}`;
  trail
    .querySelector("nav")
    ?.append(Object.assign(element("a", "", builtTitle), { href: location.pathname }));
}

/**
 * Only the build knows where each rule is written, so its links to the rule files move over.
 * @param {DocumentFragment} content
 */
function keepSourceLinks(content) {
  if (content.querySelector(".rw-edit, .rw-origin")) return;
  const permalinks = new Map(
    [...content.querySelectorAll(".rw-permalink")].map((it) => [it.getAttribute("href"), it]),
  );
  for (const edit of document.querySelectorAll("article .rw-permalink + .rw-edit"))
    permalinks.get(edit.previousElementSibling?.getAttribute("href") ?? "")?.after(edit);
  const origin = document.querySelector("article .rw-origin");
  if (origin && pageOf(location) === location.pathname) content.lastElementChild?.append(origin);
}

/**
 * @param {string} game
 * @param {HTMLAnchorElement} link
 * @param {Event} event
 */
async function downloadOwn(game, link, event) {
  event.preventDefault();
  const text =
    (await ownFile(game, link.href.slice(ROOT.href.length))) ?? (await (await fetch(link.href)).blob());
  downloadFile(link.download, new Blob([text], { type: "text/csv" }));
}

/**
 * Gives the link that names the set.
 * @param {import("../storage/house-rules.js").HouseSet} set
 * @param {Element} trail
 */
function bannerFor({ game, name }, trail) {
  const { href } = new URL(`${game}/house-rules/`, ROOT);
  const link = Object.assign(element("a", "", name), { href, dir: "auto" });
  const badge = element("span", "rw-badge rw-house", "House rules");
  const banner = element(
    "p",
    "rw-house-banner",
    badge,
    link,
    button("rw-quiet", "Use the book", () => useBook(game)),
  );
  for (const mark of ["data-no-preview", "data-set-banner"]) banner.toggleAttribute(mark, true);
  trail.after(banner);
  return link;
}

/**
 * @param {Element} trail
 * @param {unknown} error
 * @param {() => void} [showAnyway]
 */
function showFailure(trail, error, showAnyway) {
  console.info(error);
  const words =
    "This page does not follow your table’s rules, which could not be applied. Check your connection.";
  const banner = element("p", "rw-house-banner", words, button("", "Retry", refresh));
  if (showAnyway) {
    const reveal = button("", "Show it anyway", () => [reveal.remove(), showAnyway()]);
    banner.append(reveal);
  }
  trail.parentElement?.querySelector(":scope > [role=alert]")?.remove();
  trail.after(Object.assign(banner, { role: "alert" }));
}
