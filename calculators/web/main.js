// The one script that every page loads. Anything heavy waits for a page that needs it.

import { followInContents } from "./frame.js";
import "./lost-focus.js";
import { onEveryPage, revealPlaceInMenu } from "./navigation.js";
import "./number-boxes.js";
import { mountOffline } from "./offline/mount.js";
import "./popovers.js";
import "./previews/links.js";
import "./rolling/taps.js";
import "./search/box.js";
import { showRulesInForce } from "./rules-in-force.js";
import { site } from "./storage/areas.js";

// browser-check.js has already said why not.
const canCalculate = !document.documentElement.hasAttribute("data-no-calculators");

const isPlayersView = location.hash.startsWith("#players=");
if (isPlayersView) import("./live-table/players-view.js").then(({ showPlayersView }) => showPlayersView());
else if (canCalculate) {
  const joinIn = () => (site.read("at-table") || location.hash.startsWith("#table=")) && liveTable();
  for (const event of ["hashchange", "storage"]) addEventListener(event, joinIn);
  onEveryPage(joinIn);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-start-table]"))
      liveTable().then((it) => it?.start());
  });
}

function liveTable() {
  return import("./live-table/mount.js").catch(console.warn);
}

onEveryPage(() => {
  if (isPlayersView) return;
  mountOffline(document);
  revealPlaceInMenu();
  showRulesInForce(bringToLife);
});

function bringToLife() {
  followInContents();
  document.querySelector("[data-print]")?.addEventListener("click", () => print());
  if (document.querySelector("[data-collection]")) {
    // If it never comes, the page says so by itself.
    import("./collections/mount.js").then(({ mount }) => mount(document), console.warn);
  }
  if (document.querySelector("[data-my-table]")) {
    import("./my-table/mount.js").then(({ mount }) => mount(document), console.warn);
  }
  if (canCalculate && document.querySelector("[data-start-ahead]")) {
    const styles = new URL("calculator/all.css", import.meta.url);
    const fetchRest = () => Promise.all([import("./calculators.js"), fetch(styles).then((it) => it.blob())]);
    import("./runtime/ahead.js").then(({ startAhead }) => startAhead(fetchRest), console.warn);
  }
  const anchor = location.href.match(/\/rules\/[^/]+\/#([\w-]+)$/)?.[1];
  if (anchor && !document.getElementById(anchor)) {
    import("./moved-rules.js").then(({ followMovedRule }) => followMovedRule());
  }
  if (canCalculate && document.querySelector("[data-calculator], [data-readings]")) {
    import("./calculators.js").then(({ mount }) => mount(document));
  }
  if (canCalculate && document.querySelector("[data-house-editor]")) {
    import("./house-rules/editor.js").then(({ mount }) => mount(), console.warn);
  }
}
