// A second window, for a television or a shared screen. It follows the saved fight, and needs no relay.

import { onStorageChange } from "../storage/areas.js";
import { addStyleSheet } from "../styles.js";
import { Derived } from "./derived.js";
import { fighterItem, fightersIn, headline, linesIn, logList, orderList } from "./fight-parts.js";
import { make, region } from "./pieces.js";
import { askAboutFight } from "./shown-fight.js";

const LINES = 8;
const RETRY_MS = 5000;

export async function showPlayersView() {
  document.body.hidden = true;
  await addStyleSheet(new URL("live-table.css", import.meta.url));
  const view = region("rw-live rw-live-view", draw);
  /** @type {Derived<import("./shown-fight.js").Projected>} */
  const projected = new Derived(update);
  function update() {
    const id = new URLSearchParams(location.hash.slice(1)).get("players") ?? "";
    askAboutFight(projected, "project", id);
    view.show(Boolean(projected.value), projected.value?.parts);
  }
  // Nothing else stays, since the home page lists what the GM has saved.
  document.body.replaceChildren(make("main", "md-typeset", view.element));
  document.body.hidden = false;
  document.title = "Players' view";
  onStorageChange(update);
  addEventListener("hashchange", update);
  setInterval(update, RETRY_MS);
  update();
}

/**
 * @param {boolean} isReady
 * @param {import("./link.js").Parts | undefined} parts
 */
function draw(isReady, parts) {
  if (!parts) return [make("h1", "", isReady ? "There is no fight to show" : "Starting…")];
  const fighters = fightersIn(parts);
  const lines = linesIn(parts).slice(0, LINES);
  const order = orderList(fighters.map((fighter) => fighterItem(fighter)));
  // So that the type shrinks as far as it must for everyone to be in view.
  if (order) order.style.setProperty("--rw-fighters", String(fighters.length));
  return [
    make("h1", "", headline(parts) || "The fight"),
    order,
    logList(lines.map(({ id, text }) => ({ id, text }))),
  ];
}
