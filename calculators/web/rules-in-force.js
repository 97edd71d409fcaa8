// Has a page follow the reader's house rules and readings. A reader who has neither loads no more than this.

import { refresh } from "./navigation.js";
import { onStorageChange, site } from "./storage/areas.js";
import { gamesWithReadings, hasOwnRules, readReadings } from "./storage/readings.js";

/** What brings the page's content to life. */
let enliven = () => {};

/** @param {() => void} next Run once the page has its content, and again if that is replaced. */
export function showRulesInForce(next) {
  enliven = next;
  const game = gameToFollow();
  followInSummaries();
  const finish = () => {
    document.documentElement.removeAttribute("data-unswapped");
    next();
  };
  if (!game || !hasOwnRules(game)) return finish();
  document.documentElement.toggleAttribute("data-unswapped", true);
  import("./house-rules/swap.js").then(({ swapPage }) => swapPage(game, finish), console.warn);
}

/** Those on the home page that quote a figure. */
function followInSummaries() {
  for (const summary of document.querySelectorAll("[data-summary-of]")) {
    const game = summary.getAttribute("data-summary-of") ?? "";
    if (!hasOwnRules(game)) continue;
    summary.toggleAttribute("hidden", true); // The book's figure must not show meanwhile.
    import("./house-rules/swap.js").then(({ swapSummary }) => swapSummary(game, summary)).catch(console.warn);
  }
}

/** The editor of house rules follows them by itself. */
function gameToFollow() {
  if (document.querySelector("[data-house-editor]")) return undefined;
  return document.querySelector(".rw-trail")?.getAttribute("data-game");
}

function stored() {
  const sets = site
    .keys("in-force:")
    .map((game) => site.readText(`house:${site.read(`in-force:${game}`)?.id}`));
  const readings = gamesWithReadings().map(readReadings);
  return { sets: sets.join(), readings: JSON.stringify(readings) };
}

let followed = stored();
onStorageChange(() => {
  const [before, game] = [followed, gameToFollow()];
  followed = stored();
  if (before.sets === followed.sets && before.readings === followed.readings) return;
  dispatchEvent(new Event("rulewright:rules-changed"));
  if (!game) return;
  const isUnderSet = document.querySelector("[data-set-banner]") || site.readText(`in-force:${game}`);
  // A calculator follows a reading by itself, and keeps its place. Under another set it starts afresh.
  if (before.sets !== followed.sets && isUnderSet) refresh();
  else import("./house-rules/swap.js").then(({ updatePage }) => updatePage(game, enliven), console.warn);
});
