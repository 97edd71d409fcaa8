// Runs the GM's table in this tab. It works from what is stored, so any tab can change the table or the fight.

import { followSaved } from "../calculator/saved-commands.js";
import { site } from "../storage/areas.js";
import { rulesInForce } from "../storage/house-rules.js";
import { readSaved, revisionOf, savedName } from "../storage/saved.js";
import { tables } from "../storage/tables.js";
import { exchange, isUnreadable, readCopy, seatId } from "./copies.js";
import { Derived } from "./derived.js";
import { Host } from "./host.js";
import { LOG_LINES } from "./limits.js";
import { askAboutFight } from "./shown-fight.js";
import { applyAndSave, askAbout, RELEASE, savedAddress } from "./site.js";

/**
 * @typedef {import("./post.js").Command} Command
 * @typedef {ReturnType<Gm["status"]>} GmStatus
 */

const NOT_NOW = "That cannot be done now.";
const LONGEST_LINE = 500;
const WORKING_LINES = 40;
/** The GM's own controls follow the fight this much later, which leaves Python free for the next tap. */
const CHOICES_MS = 120;

export class Gm {
  /** @type {Derived<import("./shown-fight.js").Projected>} */
  #fight;
  /** The actions that each seat may take. @type {Derived<{offers?: Record<string, object>}>} */
  #offers;
  /** @type {Derived<Partial<import("./shown-fight.js").Choices>>} */
  #choices;
  /** Keeps the fight up with its characters while no page has it open. @type {Derived<void>} */
  #following;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #choicesTimer;

  /**
   * @param {import("../storage/tables.js").Table} table
   * @param {string} relay
   * @param {number} run
   * @param {() => void} changed
   */
  constructor(table, relay, run, changed) {
    this.#fight = new Derived(changed);
    this.#offers = new Derived(changed);
    this.#choices = new Derived(changed);
    this.#following = new Derived(changed);
    const apply = this.#apply.bind(this);
    this.host = new Host(table, { relay, run, changed, apply, area: site, release: RELEASE });
  }

  get replacedBy() {
    return Math.max(0, ...[...this.host.seats.values()].map(({ link }) => link.replacedBy));
  }

  /**
   * Shows players the fight as an edit has left it, while the GM's own page is still being drawn.
   * @param {import("./link.js").Parts} parts
   * @param {Promise<unknown>} settled Resolves when the edit has been saved, or given up.
   */
  showAhead(parts, settled) {
    this.#fight.foresee({ parts }, settled);
  }

  /** What only one player or the GM needs waits until everyone has been sent the fight. */
  #askTheRest() {
    const { seats, fight, playersAct } = this.host.table;
    const acting = playersAct ? seats.map(({ key }) => seatId(key)) : [];
    askAboutFight(this.#offers, "offers", fight, { acting });
    this.#choicesTimer ??= setTimeout(() => {
      this.#choicesTimer = undefined;
      askAboutFight(this.#choices, "choices", this.host.table.fight);
    }, CHOICES_MS);
  }

  /** Brings the seats up to date with storage. */
  update() {
    const { host } = this;
    host.follow(tables.read(host.table.key) ?? host.table);
    const { seats, fight } = host.table;
    askAboutFight(this.#fight, "project", fight);
    const revisions = seats.map(({ key }) => revisionOf(readCopy(key)?.id ?? ""));
    this.#following.update([fight, revisions], () => followSaved(fight));
    const projected = this.#fight.value;
    const everyones = {
      // Until Python has started, players keep what they have.
      ...(projected?.parts ?? (projected ? this.#rollsAsParts() : { isStarting: true })),
      seats: seats.map(({ key, name }) => [seatId(key), name, host.seats.get(key)?.link.isPresent]),
    };
    const fightsGame = readSaved(fight)?.document.game;
    for (const { key, name } of seats) {
      const seat = host.seats.get(key);
      if (!seat) continue;
      exchange(seat, name);
      const game = readSaved(readCopy(key)?.id ?? "")?.document.game ?? fightsGame;
      seat.show({
        ...everyones,
        offers: this.#offers.value?.offers?.[seatId(key)],
        rules: game && rulesInForce(game),
      });
    }
    if (!this.#fight.isWorking) this.#askTheRest();
  }

  status() {
    const { host } = this;
    const [fight, choices] = [readSaved(host.table.fight), this.#choices.value];
    const seats = host.table.seats.map(({ key, name }) => {
      const [seat, copy] = [host.seats.get(key), readCopy(key)];
      const saved = copy && readSaved(copy.id);
      const release = seat?.link.theirs.release ?? RELEASE;
      return {
        key,
        name,
        isPresent: seat?.link.isPresent,
        differs: seat?.link.isForeign || release !== RELEASE,
        isUnreadable: seat && isUnreadable(seat),
        sheet: saved && { id: saved.id, name: savedName(saved, "character"), address: copy.address },
      };
    });
    return {
      isConnected: host.relay.isConnected,
      isReplaced: this.replacedBy > 0,
      waiting: host.waiting,
      seats,
      fight: fight && {
        name: savedName(fight, "fight"),
        address: savedAddress(choices?.address ?? "", fight.document.calculator, fight.id),
        choices,
      },
      rolls: fight ? undefined : this.#rollsAsParts(true),
    };
  }

  close() {
    clearTimeout(this.#choicesTimer);
    this.host.close();
  }

  /**
   * @param {string} key
   * @param {Command} command
   * @param {() => boolean} isDue
   */
  async #apply(key, command, isDue) {
    const id = `${seatId(key)}:${command.number}`;
    const { fight, playersAct, seats } = this.host.table;
    const saved = readSaved(fight);
    if (command.do === "roll") {
      const line = rollLine(id, seats.find((seat) => seat.key === key)?.name ?? "", command);
      if (!line) return NOT_NOW;
      return saved ? submit(fight, line) : this.#keepRoll(line);
    }
    if (command.do !== "act" || !saved || !playersAct) return NOT_NOW;
    const vetted = await askAbout("vet", saved, { id, seat: seatId(key), wish: command });
    if (!vetted.command || !isDue()) return vetted.refused;
    return submit(fight, { ...vetted.command, rolls: true });
  }

  /** @returns {NonNullable<ReturnType<typeof rollLine>>[]} */
  #rolls() {
    return site.read(`rolls:${this.host.table.key}`)?.lines ?? [];
  }

  /**
   * Between fights, the table has a short log of its own.
   * @param {NonNullable<ReturnType<typeof rollLine>>} line
   */
  #keepRoll(line) {
    const lines = [line, ...this.#rolls().filter(({ id }) => id !== line.id)].slice(0, LOG_LINES);
    if (!site.write(`rolls:${this.host.table.key}`, { lines }))
      throw new Error("There is no room for a roll.");
    return undefined;
  }

  #rollsAsParts(isForGm = false) {
    const lines = this.#rolls().filter((line) => isForGm || line.public);
    const parts = lines.map(({ id, text, working }) => [`line:${id}`, { text, working: working.join("\n") }]);
    return { log: lines.map(({ id }) => id), ...Object.fromEntries(parts) };
  }
}

/**
 * The reason for a refusal stays here, since the rules' own words may give figures away.
 * @param {string} fight
 * @param {import("../calculator/jobs.js").Command} command
 */
async function submit(fight, command) {
  return (await applyAndSave(fight, command)) && NOT_NOW;
}

/**
 * A roll on a player's own sheet, as a note for the log. It is the player's word, so it bears their name.
 * @param {string} id
 * @param {string} name
 * @param {Command} roll
 */
function rollLine(id, name, { text, working, isPrivate }) {
  if (typeof text !== "string" || !Array.isArray(working) || working.some((it) => typeof it !== "string"))
    return undefined;
  // The private use area is where Python marks fighters' names.
  const plain = (/** @type {string} */ words) =>
    words.slice(0, LONGEST_LINE).replace(/[\p{Cc}\p{Cs}\p{Co}]/gu, " ");
  const said = {
    text: plain(isPrivate ? `${name}, to the GM alone: ${text}` : `${name}: ${text}`),
    working: working.slice(0, WORKING_LINES).map(plain),
  };
  return { id, do: "note", ...said, public: isPrivate ? null : { ...said, names: {} } };
}
