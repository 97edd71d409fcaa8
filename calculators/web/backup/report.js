// Draws what a restore did: everything by name, and for each thing with two versions, what taking the other costs.

import { button, element } from "../element.js";
import { isDate } from "../storage/areas.js";
import { differences } from "./comparing.js";
import { KINDS } from "./kinds.js";
import { inUse } from "./restoring.js";

/**
 * @typedef {import("./restoring.js").Item} Item
 * @typedef {(game: string) => import("./game-words.js").GameWords} WordsFor
 */

/** @type {Record<import("./restoring.js").Outcome, string>} */
const HEADINGS = {
  both: "Changed in both places, so both are kept, one marked “from backup”",
  newer: "Newer here, so left alone",
  differs: "Chosen otherwise here, so yours stays",
  updated: "Newer in the backup, so brought up to date",
  added: "Added",
  same: "Already here",
};
/** A longer list of names starts folded, and no more differences than this are listed. */
const MOST = 20;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {Item} item
 * @param {WordsFor} wordsFor
 */
export function titleOf(item, wordsFor) {
  const record = inUse(item) ?? inUse({ kind: item.kind, id: item.copy ?? "" }) ?? item.other;
  return record ? KINDS[item.kind].title(record, wordsFor(item.game)) : "Something since deleted";
}

/**
 * @param {Item[]} items
 * @param {WordsFor} wordsFor
 * @param {(item: Item) => void} swap
 */
export function drawItems(items, wordsFor, swap) {
  return Object.entries(HEADINGS).flatMap(([outcome, heading]) => {
    const group = items.filter((item) => item.outcome === outcome);
    if (group.length === 0) return [];
    const lines = group.map((item) =>
      element(
        "li",
        "",
        item.other ? choice(item, wordsFor, swap, group.length <= 2) : titleOf(item, wordsFor),
      ),
    );
    const summary = element("summary", "", `${heading}: ${group.length}`);
    const fold = element("details", "rw-fold", summary, element("ul", "", ...lines));
    return Object.assign(fold, { open: group.length <= MOST });
  });
}

/**
 * Its versions are compared only once it is open, since there may be thousands.
 * @param {Item} item
 * @param {WordsFor} wordsFor
 * @param {(item: Item) => void} swap
 * @param {boolean} open
 */
function choice(item, wordsFor, swap, open) {
  const [summary, body] = [element("summary", "", titleOf(item, wordsFor)), element("div", "")];
  const draw = () => {
    const shown = JSON.stringify(inUse(item));
    const usesBackup = (item.outcome === "updated") !== Boolean(item.isSwapped);
    const take = button("", usesBackup ? "Go back to mine" : "Take the backup’s", () => {
      // If another tab has changed it meanwhile, the reader must first see what would go now.
      if (shown === JSON.stringify(inUse(item))) swap(item);
      draw();
      body.querySelector("button")?.focus();
    });
    body.replaceChildren(comparison(item, usesBackup, wordsFor), take);
  };
  const fold = Object.assign(element("details", "rw-fold rw-versions", summary, body), {
    open,
    ontoggle: draw,
  });
  if (open) draw();
  return fold;
}

/**
 * @param {Item} item
 * @param {boolean} usesBackup
 * @param {WordsFor} wordsFor
 */
function comparison(item, usesBackup, wordsFor) {
  const [mine, theirs] = usesBackup ? [item.other, inUse(item)] : [inUse(item), item.other];
  const { contents } = KINDS[item.kind];
  const lines = [
    ...differences(mine ? contents(mine) : {}, theirs ? contents(theirs) : {}, wordsFor(item.game)),
  ];
  const dateOf = (/** @type {number} */ date, /** @type {number} */ rival) =>
    date > rival ? `${WHEN.format(date)} (newer)` : WHEN.format(date);
  // A set of house rules has its author's date, which storing it again does not change.
  const [myDate, theirDate] = [mine, theirs].map((it) => (isDate(it?.edited) ? it?.edited : it?.updated));
  if (isDate(myDate) && isDate(theirDate))
    lines.unshift(["Last changed", dateOf(myDate, theirDate), dateOf(theirDate, myDate)]);
  const [myHead, theirHead] = usesBackup ? ["Mine", "Backup’s, in use"] : ["Mine, in use", "Backup’s"];
  const side = (/** @type {string} */ head, /** @type {string} */ text) =>
    element("dd", "", element("span", "rw-label", head), " ", text || "Nothing");
  const drawn = lines
    .slice(0, MOST)
    .map(([name, one, other]) =>
      element("div", "", element("dt", "", name), side(myHead, one), side(theirHead, other)),
    );
  const more = lines.slice(MOST).map(([name]) => name);
  const rest = more.length > 0 ? element("p", "", `These differ too: ${more.join("; ")}.`) : "";
  return element("div", "", element("dl", "rw-compared", ...drawn), rest);
}
