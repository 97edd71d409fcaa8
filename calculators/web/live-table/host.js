// The GM's end of a table: the door, and a link and a post for each seat. It knows nothing of games.

import { Allowance } from "./allowance.js";
import { lanesBetween, mailboxOf } from "./boxes.js";
import { Door } from "./door.js";
import { COMMANDS_FROM_A_SEAT, MESSAGES_FROM_A_SEAT, TICK_MS } from "./limits.js";
import { Link } from "./link.js";
import { POST_PARTS, Post } from "./post.js";
import { Relay } from "./relay.js";

/**
 * @typedef {import("./link.js").Parts} Parts
 * @typedef {import("../storage/tables.js").Table} Table
 * @typedef {object} Terms
 * @property {string} relay
 * @property {import("../storage/areas.js").Area} area
 * @property {number} run
 * @property {string} release
 * @property {(key: string, ...rest: Parameters<import("./post.js").Applier>) => Promise<string | undefined>} apply
 * @property {() => void} changed
 * @property {number} [tickMs]
 */

const SEAT_PARTS = [...POST_PARTS, "release", "character"];

export class Seat {
  /** @type {Parts} */
  #shown = {};

  /**
   * @param {string} key
   * @param {Host} host
   */
  constructor(key, { table, relay, terms, tickMs }) {
    this.key = key;
    this.terms = terms;
    this.lanes = lanesBetween(key, table.secret);
    this.post = new Post(terms.area, key);
    this.commands = new Allowance(COMMANDS_FROM_A_SEAT, tickMs);
    this.link = new Link({
      run: terms.run,
      tickMs,
      accepted: SEAT_PARTS,
      allowance: new Allowance(MESSAGES_FROM_A_SEAT, tickMs),
      send: (message) => answer(relay, this.lanes, message),
      changed: () => {
        this.work();
        terms.changed();
      },
    });
    relay.listen(this.lanes.toGm.name, (box) => {
      const message = this.lanes.toGm.open(box);
      if (message) this.link.receive(message);
    });
    this.show();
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
    this.show();
    return number !== undefined;
  }

  work() {
    const { link, post, terms } = this;
    if (post.settle(link.theirs.receipt).length) this.show();
    const apply = terms.apply.bind(undefined, this.key);
    post.work(
      () => link.theirs.commands,
      apply,
      () => {
        this.show();
        terms.changed();
      },
      this.commands,
    );
  }
}

export class Host {
  /** Those who have been admitted, by their keys. @type {Map<string, Seat>} */
  seats = new Map();
  #timer;

  /**
   * @param {Table} table
   * @param {Terms} terms
   */
  constructor(table, terms) {
    this.table = table;
    this.terms = terms;
    this.tickMs = terms.tickMs ?? TICK_MS;
    this.door = new Door(table.secret, this.tickMs);
    this.relay = new Relay(terms.relay, mailboxOf(table.key), this.tickMs, () => {
      for (const { link } of this.seats.values()) link.send();
      terms.changed();
    });
    this.relay.listen(table.door, (bytes) => this.#hearKnock(bytes));
    this.#timer = setInterval(() => this.#tick(), this.tickMs);
    this.follow(table);
  }

  /** Those who ask for a seat and have not been turned away. */
  get waiting() {
    const callers = [...this.door.callers].filter(([key]) => !this.table.removed.includes(key));
    callers.sort(([, one], [, other]) => one.since - other.since); // Or Admit would move under a finger.
    return callers.map(([key, { name, isForeign }]) => ({ key, name, isForeign }));
  }

  /**
   * Takes the table as it now is: its seats, and its invitation.
   * @param {Table} table
   */
  follow(table) {
    if (table.door !== this.table.door) {
      this.relay.ignore(this.table.door);
      this.relay.listen(table.door, (bytes) => this.#hearKnock(bytes));
      this.door.callers.clear();
    }
    this.table = table;
    for (const [key, seat] of this.seats) {
      if (table.seats.some((it) => it.key === key)) continue;
      this.seats.delete(key);
      this.relay.ignore(seat.lanes.toGm.name);
      seat.post.forget();
      seat.link.leave({ standing: "removed" });
    }
    for (const { key } of table.seats.filter(({ key }) => !this.seats.has(key))) {
      const seat = new Seat(key, this);
      this.seats.set(key, seat);
      this.door.callers.delete(key);
      seat.link.send();
    }
  }

  close() {
    clearInterval(this.#timer);
    for (const { link, post } of this.seats.values()) {
      post.close();
      link.leave();
    }
    this.relay.close();
  }

  /** @param {Uint8Array} bytes */
  #hearKnock(bytes) {
    const caller = this.door.hear(bytes, (key) => this.seats.has(key));
    if (!caller) return;
    const standing = this.table.removed.includes(caller.key) ? "removed" : "waiting";
    answer(this.relay, caller.lanes, { standing, to: caller.run, release: this.terms.release });
    this.terms.changed();
  }

  #tick() {
    if (this.door.tick()) this.terms.changed();
    for (const seat of this.seats.values()) {
      seat.link.tick();
      seat.work();
    }
  }
}

/**
 * @param {Relay} relay
 * @param {import("./boxes.js").Lanes} lanes
 * @param {object} message
 */
function answer(relay, { toSeat }, message) {
  relay.send(toSeat.name, "seat", toSeat.seal(message));
}
