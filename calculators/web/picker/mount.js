// Fills in the picker whenever Python draws a place for one, and answers the Keep buttons.

import { onSession } from "../calculator/arrival.js";
import { onStorageChange } from "../storage/areas.js";
import { Joining } from "./joining.js";
import { keep } from "./keeping.js";
import { Picker } from "./picker.js";
import { addWhatWasSent } from "./sent.js";

onSession(mountPicker);

/**
 * @param {import("../calculator/session.js").Session} session
 * @param {AbortSignal} signal
 */
function mountPicker(session, signal) {
  const { element, view } = session.screen;
  const joining = new Joining(session);
  /** @type {Picker | undefined} */
  let picker;

  function draw() {
    const place = view.querySelector("[data-intake]");
    if (!(place instanceof HTMLElement)) return;
    if (!picker?.isIn(place)) picker = new Picker(session, joining, place);
    picker.draw();
  }

  element.addEventListener("rulewright:updated", draw);
  onStorageChange(draw, signal);
  addWhatWasSent(session);
  view.addEventListener("click", ({ target }) => {
    const keeper = /** @type {Element} */ (target).closest("[data-keep]");
    if (keeper instanceof HTMLElement) keep(session, JSON.parse(keeper.dataset.keep ?? ""));
  });
}
