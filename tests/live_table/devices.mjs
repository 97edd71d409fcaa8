// A GM and players made of the site's own scripts, with storage that outlasts a reload, and a game of counting.

import "./browserlike.mjs";
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { newKeys, newTopic } from "./web/live-table/boxes.js";
import { Guest } from "./web/live-table/guest.js";
import { Host } from "./web/live-table/host.js";

export { pause };

const PATIENCE_MS = 20_000;
let lastRun = 0;

export async function until(condition) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!condition()) {
    assert(Date.now() < deadline, `It never held: ${condition}`);
    await pause(5);
  }
}

export function newArea() {
  const texts = new Map();
  return {
    read: (key) => JSON.parse(texts.get(key) ?? "null") ?? undefined,
    write: (key, fields) => Boolean(texts.set(key, JSON.stringify(fields))),
  };
}

class Device {
  area = newArea();
  release = "one";
  /** Every command that it has applied, in order. It has no guard of its own against repeats. */
  applied = [];

  constructor(relay, tickMs) {
    Object.assign(this, { relay, tickMs });
  }

  terms(apply) {
    const { relay, area, release, tickMs } = this;
    return { relay, area, release, tickMs, run: ++lastRun, apply, changed: () => this.changed?.() };
  }

  /** As a browser does when it is killed: with no goodbye. */
  reload() {
    this.end.relay.send = () => {};
    this.end.close();
    return this.load();
  }
}

export class Gm extends Device {
  table = { ...newKeys(), door: newTopic(), seats: [], removed: [] };

  load() {
    this.end = new Host(
      this.table,
      this.terms(async (key, command, isDue) => {
        await pause(this.workMs ?? 1);
        if (command.isWrong) return "That cannot be done.";
        if (isDue()) this.applied.push({ key, ...command });
        this.showAll();
      }),
    );
    this.showAll();
    return this;
  }

  showAll() {
    const lines = this.applied.map(({ hit }, at) => [`line:${at}`, hit]).slice(-30);
    for (const seat of this.end.seats.values())
      seat.show({ count: this.applied.length, ...Object.fromEntries(lines), ...this.more });
  }

  change(fields) {
    this.table = { ...this.table, ...fields };
    this.end.follow(this.table);
    this.showAll();
  }

  async admit(...players) {
    for (const { seat } of players) {
      await until(() => this.end.waiting.some(({ key }) => key === seat.key));
      this.change({ seats: [...this.table.seats, { key: seat.key, name: seat.name }] });
    }
    await until(() => players.every(({ end }) => end.standing === "seated" && "count" in end.link.theirs));
  }

  remove({ seat }) {
    const { seats, removed } = this.table;
    this.change({ seats: seats.filter(({ key }) => key !== seat.key), removed: [...removed, seat.key] });
  }

  seatOf = ({ seat }) => this.end.seats.get(seat.key);
  hitsFrom = ({ seat }) => this.applied.filter(({ key }) => key === seat.key).map(({ hit }) => hit);
}

export class Player extends Device {
  constructor(gm, name, relay = gm.relay) {
    super(relay, gm.tickMs);
    this.seat = { gm: gm.table.key, door: gm.table.door, ...newKeys(), name };
  }

  load() {
    this.end = new Guest(
      this.seat,
      this.terms(async (command, isDue) => {
        if (isDue()) this.applied.push(command);
      }),
    );
    return this;
  }

  get sees() {
    const { commands, receipt, ...parts } = this.end.link.theirs;
    return parts;
  }
}
