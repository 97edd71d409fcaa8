// A player's end of a table: asking for a seat, and then the link and the post to the GM. It knows nothing of games.

import { asKnock, lanesBetween, mailboxOf } from "./boxes.js";
import { TICK_MS } from "./limits.js";
import { Link } from "./link.js";
import { Post } from "./post.js";
import { Relay } from "./relay.js";

/**
 * @typedef {import("./link.js").Parts} Parts
 * @typedef {"unconnected" | "unanswered" | "waiting" | "seated" | "removed"} Standing
 * @typedef {object} Terms
 * @property {string} relay
 * @property {import("../storage/areas.js").Area} area
 * @property {number} run
 * @property {string} release
 * @property {import("./post.js").Applier} apply
 * @property {() => void} changed
 * @property {number} [tickMs]
 */

const KNOCK_TICKS = 2;
/** A GM who has left so many knocks unanswered is away. */
const PATIENT_KNOCKS = 4;

export class Guest {
  /** Why the GM's device would not apply the last command, if so. */
  refusal = "";
  /** @type {Parts} */
  #shown = {};
  /** What the GM said at the door. @type {{standing?: string, release?: string}} */
  #answer = {};
  #unanswered = 0;
  #ticks = 0;
  #timer;

  /**
   * @param {import("../storage/tables.js").Seat} seat
   * @param {Terms} terms
   */
  constructor(seat, terms) {
    const tickMs = terms.tickMs ?? TICK_MS;
    this.seat = seat;
    this.terms = terms;
    this.mailbox = mailboxOf(seat.gm);
    this.lanes = lanesBetween(seat.gm, seat.secret);
    const { toGm, toSeat } = this.lanes;
    this.post = new Post(terms.area, seat.gm);
    this.link = new Link({
      run: terms.run,
      tickMs,
      send: (message) => this.relay.send(this.mailbox, toGm.name, toGm.seal(message)),
      changed: () => {
        if (this.link.isPresent) this.#answer = {};
        this.#work();
        terms.changed();
      },
    });
    this.relay = new Relay(terms.relay, toSeat.name, tickMs, () => {
      this.link.send();
      this.#knock();
      terms.changed();
    });
    this.relay.listen("seat", (box) => this.#receive(toSeat.open(box)));
    this.#timer = setInterval(() => this.#tick(), tickMs);
    this.show();
  }

  /** @returns {Standing} */
  get standing() {
    const said = this.#answer.standing;
    if (said === "removed") return said;
    if (!this.relay.isConnected) return "unconnected";
    if (this.link.isPresent) return "seated";
    return said === "waiting" ? said : "unanswered";
  }

  /** Whether the GM is known to have another version of the site. */
  get differs() {
    const theirs = this.#answer.release ?? this.link.theirs.release ?? this.terms.release;
    return this.link.isForeign || theirs !== this.terms.release;
  }

  /** @param {Parts} parts */
  show(parts = this.#shown) {
    this.#shown = parts;
    this.link.show({ ...parts, ...this.post.parts, release: this.terms.release });
  }

  /**
   * Whether there was room for it.
   * @param {object} command
   */
  tell(command) {
    const number = this.post.add(command);
    this.refusal = "";
    this.show();
    return number !== undefined;
  }

  close() {
    clearInterval(this.#timer);
    this.post.close();
    this.link.leave();
    this.relay.close();
  }

  /** @param {Parts | undefined} message */
  #receive(message) {
    if (!message) return;
    this.link.receive(message);
    const isLate = this.link.isPresent && message.standing !== "removed";
    if (!message.standing || message.to !== this.terms.run || isLate) return;
    this.#answer = message;
    this.#unanswered = 0;
    this.terms.changed();
  }

  #work() {
    const { link, post, terms } = this;
    if (post.settle(link.theirs.receipt).length) {
      this.refusal = String(link.theirs.receipt.refused ?? "");
      this.show();
    }
    post.work(
      () => link.theirs.commands,
      terms.apply,
      () => {
        this.show();
        terms.changed();
      },
    );
  }

  #knock() {
    if (this.link.isPresent || this.#answer.standing === "removed") return;
    const { seat, terms, lanes } = this;
    const box = lanes.toGm.seal({ name: seat.name, from: terms.run });
    this.relay.send(this.mailbox, seat.door, asKnock(seat.key, box));
    if (++this.#unanswered !== PATIENT_KNOCKS) return;
    this.#answer = {};
    terms.changed();
  }

  #tick() {
    this.link.tick();
    this.#work();
    if (++this.#ticks % KNOCK_TICKS === 0) this.#knock();
  }
}
