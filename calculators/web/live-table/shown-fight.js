// What Python says of the fight that players are shown.

import { rulesInForce } from "../storage/house-rules.js";
import { readSaved, revisionOf } from "../storage/saved.js";
import { askAbout } from "./site.js";

/**
 * @typedef {object} Projected
 * @property {import("./link.js").Parts} [parts] For every player.
 *
 * @typedef {object} Choices What the GM can reveal, and where characters can join. It stays on the GM's device.
 * @property {{row: string, name: string, seat: string, is_open: boolean, is_hidden: boolean}[]} rows
 * @property {{id: string, text: string, seen: string}[]} lines
 * @property {Record<string, boolean>} told
 * @property {{list: string, takes: string[], joined: string[]}[]} openings
 * @property {string} address
 */

/**
 * Asks again whenever the fight or the rules have changed. The answer is empty if there is no such fight.
 * @param {import("./derived.js").Derived<any>} answer
 * @param {"project" | "offers" | "choices"} op
 * @param {string} id Of the saved fight.
 * @param {object} [more]
 */
export function askAboutFight(answer, op, id, more) {
  const saved = readSaved(id);
  const sources = [id, revisionOf(id), more, saved && rulesInForce(saved.document.game)];
  answer.update(sources, async () => (saved ? askAbout(op, saved, more) : {}));
}
