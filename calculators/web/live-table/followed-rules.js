// A player is asked once whether to follow the GM's readings and house rules, and is then told of each change.

import { button } from "../element.js";
import { areInForce } from "../storage/house-rules.js";
import { seats } from "../storage/tables.js";
import { make } from "./pieces.js";
import { hasGame } from "./site.js";

/** @typedef {import("../storage/house-rules.js").TableRules} TableRules */

export class FollowedRules {
  element = make("div", "rw-live-rules");
  /** The GM's rules that were last dealt with. */
  #handled = "";

  /**
   * @param {import("../storage/tables.js").Seat} seat
   * @param {TableRules | undefined} rules
   */
  async follow({ gm, follows }, rules) {
    const signature = JSON.stringify([rules, rules && areInForce(rules)]);
    if (!rules || signature === this.#handled) return;
    this.#handled = signature;
    if (areInForce(rules) || !(await hasGame(rules.game).catch(() => false))) return;
    /** @param {boolean} isTaken */
    const remember = (isTaken) => {
      const seat = seats.read(gm);
      if (seat) seats.write(gm, { ...seat, follows: { ...seat.follows, [rules.game]: isTaken } });
      if (!isTaken) this.#remind(offer);
    };
    const offer = async (isAgreed = false) => {
      const { offerRules } = await import("../house-rules/offer.js");
      await offerRules(this.element, rules, remember, isAgreed);
      if (!this.element.isConnected) this.#handled = ""; // The page changed meanwhile, and nothing was shown.
    };
    if (follows[rules.game] === false) this.#remind(offer);
    else await offer(follows[rules.game]).catch(console.warn);
  }

  /** @param {() => unknown} offer */
  #remind(offer) {
    const again = button("rw-quiet", "See how", () => offer());
    this.element.replaceChildren(make("p", "rw-live-help", "The GM’s rules differ from yours. ", again));
  }
}
