// Commands between the GM and one seat, each applied once and in order.
//
// The sender stores each under a rising number until the other side says that it is done. The other side stores
// the highest number that it has done, so nothing that comes again is applied again.

import { COMMAND_BYTES, WAITING_COMMANDS } from "./limits.js";

/**
 * @typedef {Record<string, any> & {number: number}} Command
 * @typedef {{number: number, refused?: string}} Receipt For a command and all before it.
 * @typedef {(command: Command, isDue: () => boolean) => Promise<string | undefined | void>} Applier
 *   Resolves to the reason, if it refuses. If it rejects, the command is tried again later. After any wait it
 *   must ask `isDue`, since another tab may have taken over.
 */

/** The parts of a link that the post uses. */
export const POST_PARTS = ["commands", "receipt"];

export class Post {
  #isWorking = false;
  isClosed = false;

  /**
   * @param {import("../storage/areas.js").Area} area
   * @param {string} id The other side's key.
   */
  constructor(area, id) {
    this.area = area;
    this.outbox = `outbox:${id}`;
    this.inbox = `inbox:${id}`;
  }

  /** @returns {Command[]} */
  get waiting() {
    return this.area.read(this.outbox)?.commands ?? [];
  }

  /** @returns {Receipt} */
  get receipt() {
    return this.area.read(this.inbox)?.receipt ?? { number: 0 };
  }

  /** It is at least this. It goes by the clock, so that it still rises on a device restored from a backup. */
  get nextNumber() {
    return Math.max((this.area.read(this.outbox)?.last ?? 0) + 1, Date.now());
  }

  /** What the link must show. Later commands wait until the first have been done. */
  get parts() {
    let room = COMMAND_BYTES;
    const commands = this.waiting.filter((command, at) => {
      room -= JSON.stringify(command).length;
      return at === 0 || room >= 0;
    });
    return { commands, receipt: this.receipt };
  }

  /**
   * Its number, or nothing if there is no room for it.
   * @param {object} content
   */
  add(content) {
    const [commands, number] = [this.waiting, this.nextNumber];
    if (commands.length >= WAITING_COMMANDS || JSON.stringify(content).length > COMMAND_BYTES)
      return undefined;
    const isKept = this.area.write(this.outbox, {
      commands: [...commands, { ...content, number }],
      last: number,
    });
    return isKept ? number : undefined;
  }

  /**
   * Forgets the commands that the other side has done, and gives them.
   * @param {Receipt | undefined} receipt
   */
  settle(receipt) {
    const { commands = [], last = 0 } = this.area.read(this.outbox) ?? {};
    const done = this.waiting.filter(({ number }) => number <= Number(receipt?.number));
    if (done.length) this.area.write(this.outbox, { commands: commands.slice(done.length), last });
    return done;
  }

  /**
   * Applies those of the other side's commands that are new.
   * @param {() => unknown} offered Gives them as they are now.
   * @param {Applier} apply
   * @param {() => void} done Told after each.
   * @param {import("./allowance.js").Allowance} [allowance] When it runs out, the rest wait for a later call.
   */
  async work(offered, apply, done, allowance) {
    if (this.#isWorking) return;
    this.#isWorking = true;
    try {
      for (
        let next = this.#next(offered());
        next && (allowance?.take() ?? true);
        next = this.#next(offered())
      ) {
        const { number } = next;
        const isDue = () => !this.isClosed && number > this.receipt.number;
        const isSmall = JSON.stringify(next).length <= 2 * COMMAND_BYTES;
        const refused = isSmall ? await apply(next, isDue) : "That is too much to send.";
        if (!isDue()) continue;
        if (!this.area.write(this.inbox, { receipt: { number, refused: refused || undefined } })) return;
        done();
      }
    } catch (error) {
      console.info(error);
    } finally {
      this.#isWorking = false;
    }
  }

  close() {
    this.isClosed = true;
  }

  forget() {
    this.close();
    for (const key of [this.outbox, this.inbox]) this.area.write(key, undefined);
  }

  /**
   * @param {unknown} commands
   * @returns {Command | undefined}
   */
  #next(commands) {
    if (this.isClosed || !Array.isArray(commands) || !commands.length) return undefined;
    const done = this.receipt.number;
    return commands.find((command) => Number.isSafeInteger(command?.number) && command.number > done);
  }
}
