// Keeps two devices up to date with each other, through a relay that may drop, repeat, delay or reorder anything.
//
// Each side shows the other some named parts. A message holds every part that has changed since the last version
// which the other side confirmed, so the newest message makes all earlier ones needless. It also names the run of
// the page that made it and the run that it is for, so that one which is recorded and sent again is of no use.

import { Allowance } from "./allowance.js";
import { FORMAT } from "./boxes.js";
import { AWAY_TICKS, BEAT_TICKS } from "./limits.js";

/**
 * @typedef {Record<string, any>} Parts
 * @typedef {object} Terms
 * @property {number} run Higher each time that this device takes its place at the table.
 * @property {number} tickMs
 * @property {(message: object) => void} send
 * @property {() => void} changed Told of a change in `theirs`, or in how the other side stands.
 * @property {string[]} [accepted] The only parts that are taken, if the other side is not trusted.
 * @property {Allowance} [allowance] For its messages. Only new ones count, so nobody else can use it up.
 */

export class Link {
  /** What the other side shows. @type {Parts} */
  theirs = Object.create(null);
  isPresent = false;
  /** Whether the other side's messages are of a format that this version cannot read. */
  isForeign = false;
  /** The run of another device with these same keys, if the other side has turned to that. */
  replacedBy = 0;

  /** A part that has been taken away has no text. @type {Map<string, {text?: string, version: number}>} */
  #mine = new Map();
  #version = 1;
  #confirmed = 0;
  #theirRun = 0;
  #theirVersion = 0;
  #sentCount = 0;
  #heardCount = 0;
  #sentAt = -Infinity;
  #heardAt = -Infinity;
  #isDue = false;
  #greetings;

  /** @param {Terms} terms */
  constructor(terms) {
    this.terms = terms;
    this.#greetings = new Allowance([2, 4], terms.tickMs);
  }

  /**
   * Shows these parts, and no others.
   * @param {Parts} parts
   */
  show(parts) {
    const version = this.#version + 1;
    for (const name of new Set([...this.#mine.keys(), ...Object.keys(parts)])) {
      const text = JSON.stringify(parts[name] ?? undefined);
      if (text === this.#mine.get(name)?.text) continue;
      this.#mine.set(name, { text, version });
      this.#version = version;
    }
    if (this.#version === version && this.isPresent) this.#sendSoon();
  }

  /** @param {Parts} message From a box that only the other side could have made. */
  receive(message) {
    const { run } = this.terms;
    const { format, from, to, count } = message;
    if (format !== FORMAT) return this.#meetForeigner();
    if (![from, to, count].every(Number.isSafeInteger)) return;
    if (to > run) return this.#giveWay(to);
    if (to !== run || from < this.#theirRun) return this.#greet(Math.max(from, this.#theirRun));
    if (from > this.#theirRun) {
      this.#theirRun = from;
      this.#confirmed = this.#theirVersion = this.#heardCount = 0;
    }
    if (count <= this.#heardCount || this.terms.allowance?.take() === false) return;
    this.#heardCount = count;
    this.#take(message);
  }

  /** Call it every tick, and when the relay has connected. */
  tick() {
    if (this.isPresent && this.#ticksSince(this.#heardAt) > AWAY_TICKS) {
      this.isPresent = false;
      this.terms.changed();
    }
    const isBehind = this.isPresent && this.#confirmed < this.#version;
    if (this.#ticksSince(this.#sentAt) >= (isBehind ? 0.5 : BEAT_TICKS)) this.send();
  }

  /** Someone who is away is sent no parts until they answer. */
  send() {
    this.#isDue = false;
    this.#sentAt = performance.now();
    const isBehind = this.isPresent && this.#confirmed < this.#version;
    const news = isBehind && {
      version: this.#version,
      isWhole: !this.#confirmed,
      parts: this.#unconfirmed(),
    };
    this.#post(this.#theirRun, { has: this.#theirVersion, asks: !this.isPresent, ...news });
  }

  /** @param {object} [lastWords] */
  leave(lastWords) {
    this.#post(this.#theirRun, { ...lastWords, isLeaving: true });
    this.isPresent = this.#isDue = false;
  }

  /** @param {Parts} message */
  #take({ has, asks, version, isWhole, parts, isLeaving }) {
    const [wasPresent, wasForeign] = [this.isPresent, this.isForeign];
    this.#heardAt = performance.now();
    this.isPresent = !isLeaving;
    this.isForeign = false;
    if (has > this.#confirmed && has <= this.#version) this.#confirm(has);
    const isNews = Number.isSafeInteger(version) && version > this.#theirVersion;
    if (isNews) {
      this.#theirVersion = version;
      if (isWhole) this.theirs = Object.create(null);
      for (const name of this.terms.accepted ?? Object.keys(parts ?? {})) {
        if (parts?.[name] === null) delete this.theirs[name];
        else if (parts?.[name] !== undefined) this.theirs[name] = parts[name];
      }
    }
    // A hidden tab's timers hardly run, so its beat is an answer to the other side's.
    const isOwed = parts || asks || !wasPresent || this.#ticksSince(this.#sentAt) >= BEAT_TICKS;
    if (this.isPresent && isOwed) this.#sendSoon();
    if (isNews || wasForeign || wasPresent !== this.isPresent) this.terms.changed();
  }

  /** @param {number} version */
  #confirm(version) {
    this.#confirmed = version;
    for (const [name, part] of this.#mine)
      if (part.text === undefined && part.version <= version) this.#mine.delete(name);
  }

  #unconfirmed() {
    const changed = [...this.#mine].filter(([, { version }]) => version > this.#confirmed);
    return Object.fromEntries(changed.map(([name, { text }]) => [name, JSON.parse(text ?? "null")]));
  }

  #sendSoon() {
    this.#isDue = true;
    queueMicrotask(() => this.#isDue && this.send());
  }

  /** @param {number} theirRun */
  #greet(theirRun) {
    if (this.#greetings.take()) this.#post(theirRun, { asks: true });
  }

  #meetForeigner() {
    if (this.isForeign) return;
    this.isForeign = true;
    this.send();
    this.terms.changed();
  }

  /** @param {number} run */
  #giveWay(run) {
    if (run <= this.replacedBy) return;
    this.replacedBy = run;
    this.terms.changed();
  }

  /**
   * @param {number} to
   * @param {object} content
   */
  #post(to, content) {
    this.terms.send({ from: this.terms.run, to, count: ++this.#sentCount, ...content });
  }

  /** @param {number} time */
  #ticksSince(time) {
    return (performance.now() - time) / this.terms.tickMs;
  }
}
