// What a saved character or fight last looked like, to show until Python has started.
// A calculator's page runs this before its other scripts: see the theme's main.html.

import { SPARE, site, tab } from "../storage/areas.js";
import { fingerprint } from "../storage/ids.js";
import { revisionOf } from "../storage/saved.js";

const MOST_KEPT = 6;
const MOST_CHARACTERS = 80_000;
const KEY = `${SPARE}figures:`;

/** Shows those of what this page is likely to open. */
export function showOnArrival() {
  const element = document.querySelector(".rw-whole-page[data-saves]");
  if (!(element instanceof HTMLElement) || "built" in element.dataset) return;
  const open = `open:${element.dataset.calculator}`;
  const id = location.hash.includes("=")
    ? location.hash.match(/\.saved=([\w~-]+)/)?.[1]
    : (tab.read(open)?.opening?.id ?? site.read(open)?.id);
  showLastFigures(element, id ?? "");
}

/**
 * Only if the record, the reader's rules and the site are all as they were, so that the figures are still right.
 * @param {HTMLElement} element A calculator that is not yet live.
 * @param {string} id
 */
export function showLastFigures(element, id) {
  const view = /** @type {HTMLElement} */ (element.querySelector(".rw-view"));
  element.dataset.built ??= fingerprint(view.innerHTML);
  if (element.dataset.lastFigures === id) return;
  const { html, stamp } = site.read(KEY + id) ?? {};
  if (typeof html !== "string" || stamp !== stampOf(element, id)) {
    delete element.dataset.lastFigures;
    return;
  }
  Object.assign(view, { innerHTML: html, inert: true });
  element.dataset.lastFigures = id;
}

/**
 * Writes down what is on show, once the reader pauses or leaves.
 * @param {import("./session.js").Session} session
 * @param {AbortSignal} signal
 */
export function keepLastFigures(session, signal) {
  const { element, view } = session.screen;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  function write() {
    const { subject, queue } = session;
    const isShown = timer !== undefined && queue.jobs.length === 0 && !subject.isBehind && !subject.isUnsaved;
    clearTimeout(timer);
    timer = undefined;
    if (!isShown || !subject.isStored) return;
    const html = view.innerHTML;
    const record = { html, stamp: stampOf(element, subject.id), updated: Date.now() };
    site.write(KEY + subject.id, html.length <= MOST_CHARACTERS ? record : undefined);
    forgetOldest();
  }
  element.addEventListener("rulewright:updated", () => {
    clearTimeout(timer);
    timer = setTimeout(write, 1000);
  });
  addEventListener("pagehide", write, { signal });
  signal.addEventListener("abort", write);
}

function forgetOldest() {
  const ids = site.keys(KEY);
  if (ids.length <= MOST_KEPT) return;
  const dated = ids.map((id) => ({ id, updated: site.read(KEY + id)?.updated ?? 0 }));
  for (const { id } of dated.sort((one, other) => other.updated - one.updated).slice(MOST_KEPT))
    site.write(KEY + id, undefined);
}

/**
 * Stands for all that the figures rest on.
 * @param {HTMLElement} element
 * @param {string} id
 */
function stampOf({ dataset: { built, calculator = "" } }, id) {
  const [game] = calculator.split("/");
  const rules = [`readings:${game}`, `house:${site.read(`in-force:${game}`)?.id}`];
  return fingerprint(JSON.stringify([built, revisionOf(id), rules.map((key) => site.readText(key))]));
}
