// Keeps a player's seat in this tab: shows the GM their character, sends its rolls, and takes what comes back.

import { site } from "../storage/areas.js";
import { readSaved, revisionOf } from "../storage/saved.js";
import { seats } from "../storage/tables.js";
import { Derived } from "./derived.js";
import { Guest } from "./guest.js";
import { CHARACTER_BYTES } from "./limits.js";
import { applyAndSave, askAbout, RELEASE, savedAddress } from "./site.js";

/**
 * @typedef {import("./link.js").Parts} Parts
 * @typedef {{id?: string, text: string, working?: string[], throws?: unknown[]}} Line
 * @typedef {ReturnType<Player["status"]>} PlayerStatus
 */

/** More than a character's log keeps unpacked, so that a line which Undo brings back is not sent again. */
const LINES_REMEMBERED = 100;

export class Player {
  /** @type {Derived<{shown?: object, address?: string, problem?: string}>} */
  #character;

  /**
   * @param {import("../storage/tables.js").Seat} seat
   * @param {string} relay
   * @param {number} run
   * @param {() => void} changed
   * @param {Parts} seen What was last seen of the table. It stands until the GM is heard from.
   */
  constructor(seat, relay, run, changed, seen) {
    this.seat = seat;
    this.seen = seen;
    this.#character = new Derived(changed);
    this.guest = new Guest(seat, { relay, run, changed, apply: takeChange, area: site, release: RELEASE });
  }

  get replacedBy() {
    return this.guest.link.replacedBy;
  }

  /** Brings the GM up to date with storage. */
  update() {
    this.seat = seats.read(this.seat.gm) ?? this.seat;
    const { character: id, key } = this.seat;
    const { post, link } = this.guest;
    // It is read after the receipt, so it has had at least those commands.
    const [done, saved] = [post.receipt.number, readSaved(id)];
    this.#character.update([id, revisionOf(id), done], async () => {
      const { document, address, refused } = saved
        ? await askAbout("character", saved)
        : /** @type {any} */ ({});
      if (!document) return { problem: refused };
      const shown = { id, document, done };
      const fits = JSON.stringify(shown).length <= CHARACTER_BYTES;
      const more = fits ? { shown } : { problem: "Your character is too large to be shown to the GM." };
      return { address: savedAddress(address, document.calculator, id), ...more };
    });
    if (saved) this.#sendRolls(saved, `rolled:${key}`);
    this.guest.show({ character: this.#character.value?.shown });
    const { commands, receipt, isStarting, ...parts } = link.theirs;
    if (parts.seats) this.seen = isStarting ? { ...this.seen, ...parts } : parts;
    if (this.guest.standing === "removed") this.seen = {};
  }

  status() {
    const { guest, seen } = this;
    const { address, problem } = this.#character.value ?? {};
    return {
      standing: guest.standing,
      differs: guest.differs,
      isReplaced: this.replacedBy > 0,
      refusal: guest.refusal,
      sheet: address,
      problem,
      seen,
    };
  }

  close() {
    this.guest.close();
  }

  /**
   * @param {import("../storage/saved.js").Saved} saved
   * @param {string} key Of the record of those that have been sent.
   */
  #sendRolls({ id, document }, key) {
    /** @type {Line[]} */
    const lines = Reflect.get(document, "log")?.lines ?? [];
    const record = site.read(key);
    // What was rolled before it came to the table is not news.
    const isNewHere = record?.character !== id;
    /** @type {string[]} */
    const sent = isNewHere ? [] : record.lines;
    const unsent = lines.filter((line) => line.id && line.throws && !sent.includes(line.id));
    if (!unsent.length && !isNewHere) return;
    const ids = [...sent, ...unsent.map((line) => line.id)].slice(-LINES_REMEMBERED);
    if (!site.write(key, { character: id, lines: ids }) || isNewHere) return;
    for (const { text, working = [] } of unsent)
      this.guest.tell({ do: "roll", text, working, isPrivate: this.seat.rollsPrivately });
  }
}

/**
 * What the GM's device has done to its copy of a character, such as a wound.
 * @type {import("./post.js").Applier}
 */
async function takeChange({ number, character, before, after }) {
  const isAtTable = seats.list().some((seat) => seat.character === character);
  if (!isAtTable || !readSaved(character)) return "That character has left the table.";
  return applyAndSave(character, { id: `table:${number}`, do: "share", before, answers: after });
}
