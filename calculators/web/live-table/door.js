// Where people who hold the invitation ask for a seat.

import { Allowance } from "./allowance.js";
import { FORMAT, lanesBetween, readKnock } from "./boxes.js";
import { AWAY_TICKS, KNOCKS_FROM_STRANGERS, NAME_LENGTH, WAITING } from "./limits.js";

/** @typedef {{name: string, isForeign: boolean, lanes: import("./boxes.js").Lanes, heardAt: number, since: number}} Caller */

/**
 * A name on one line, with nothing in it that is unseen or that turns the text after it round.
 * @param {unknown} name
 */
export function tidyName(name) {
  const plain = typeof name === "string" ? name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu, " ") : "";
  return [...plain.trim()].slice(0, NAME_LENGTH).join("");
}

export class Door {
  /** By their keys. @type {Map<string, Caller>} */
  callers = new Map();
  #strangers;

  /**
   * @param {string} secret The GM's.
   * @param {number} tickMs
   */
  constructor(secret, tickMs) {
    this.secret = secret;
    this.tickMs = tickMs;
    this.#strangers = new Allowance(KNOCKS_FROM_STRANGERS, tickMs);
  }

  /**
   * Who is to be answered, if anyone.
   * @param {Uint8Array} bytes
   * @param {(key: string) => boolean} isSeated
   */
  hear(bytes, isSeated) {
    const knock = readKnock(bytes);
    if (!knock || isSeated(knock.key)) return undefined;
    const known = this.callers.get(knock.key);
    const heardAt = performance.now();
    if (known ? heardAt - known.heardAt < this.tickMs / 2 : !this.#strangers.take()) return undefined;
    const lanes = known?.lanes ?? lanesBetween(knock.key, this.secret);
    const message = lanes.toGm.open(knock.box);
    const name = tidyName(message?.name);
    if (!message || !name) return undefined;
    // The one who has been silent longest makes room, and is back with their next knock.
    this.callers.delete(knock.key);
    if (this.callers.size >= WAITING) this.callers.delete([...this.callers.keys()][0]);
    this.callers.set(knock.key, {
      name,
      isForeign: message.format !== FORMAT,
      lanes,
      heardAt,
      since: known?.since ?? heardAt,
    });
    return { key: knock.key, lanes, run: message.from };
  }

  /** Forgets those who have stopped asking, and says whether there were any. */
  tick() {
    const longAgo = performance.now() - AWAY_TICKS * this.tickMs;
    const gone = [...this.callers].filter(([, { heardAt }]) => heardAt < longAgo);
    for (const [key] of gone) this.callers.delete(key);
    return gone.length > 0;
  }
}
