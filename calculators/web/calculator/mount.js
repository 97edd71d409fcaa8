// Brings a page's calculators to life, and tells them of what happens outside them.

import { listenToCommands } from "./commands.js";
import { listenToControls, typedSoFar } from "./controls.js";
import { mountLibrary } from "./library.js";
import { mountReadings } from "./readings.js";
import { Session } from "./session.js";
import { onStorageChange } from "./storage.js";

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
  const session = new Session(element);
  const path = location.pathname;
  session.start(typedSoFar(element));
  listenToControls(session);
  listenToCommands(session);
  if (session.saves) mountLibrary(session, signal);
  onStorageChange(() => element.isConnected && session.catchUp(), signal);
  // Fired for a link within the page as well as for Back and Forward.
  const follow = () => element.isConnected && location.pathname === path && session.followAddress();
  addEventListener("popstate", follow, { signal });
}
