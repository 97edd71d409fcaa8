// Brings a page's calculators to life.

import "../double-taps.js";
import { arrive } from "./arrival.js";
import { listenToControls, showTyped, typedSoFar } from "./controls.js";
import { keepLastFigures } from "./last-figures.js";
import { mountLibrary } from "./library.js";
import { Notices } from "./notices.js";
import { mountReadings } from "./readings.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";
import { listenToTools } from "./tools.js";

/** @type {WeakSet<Element>} */
const mounted = new WeakSet();
let page = new AbortController();

/** @param {Document} root */
export function mount(root) {
  /** @type {NodeListOf<HTMLElement>} */
  const found = root.querySelectorAll("[data-calculator], [data-readings]");
  const elements = [...found].filter((element) => !mounted.has(element));
  if (elements.length === 0) return;
  page.abort();
  page = new AbortController();
  for (const element of elements) {
    mounted.add(element);
    if (element.dataset.readings) mountReadings(element, page.signal);
    else mountCalculator(element, page.signal);
  }
}

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal Aborted when the page has been left.
 */
function mountCalculator(element, signal) {
  const { calculator: key = "", ids = "", saves = "", root = "" } = element.dataset;
  const calculator = { key, game: key.split("/")[0], ids: ids.split(" "), saves, root };
  const session = new Session(calculator, new Screen(element), new Notices(element));
  arrive(session, typedSoFar(element), signal);
  for (const fold of element.querySelectorAll(".rw-view:not([inert]) details[data-fold][open]"))
    session.fold(fold.getAttribute("data-fold") ?? "", true);
  const { jobs } = session.queue;
  const latest = jobs.slice(jobs.findLastIndex(({ kind }) => kind === "open"));
  showTyped(
    element,
    latest.flatMap((job) => (job.kind === "edit" ? job.edits : [])),
  );
  listenToControls(session);
  listenToTools(session);
  if (!saves) return;
  mountLibrary(session, signal);
  keepLastFigures(session, signal);
}
