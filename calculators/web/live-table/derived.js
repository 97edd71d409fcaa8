/**
 * A result that takes time to work out, and that is kept up with what it is made from.
 * @template T
 */
export class Derived {
  /** The latest. @type {T | undefined} */
  value;
  #madeFrom = "";
  /** How many values have been foreseen, and how many of those the sources have caught up with. */
  #foreseen = 0;
  #settled = 0;
  isWorking = false;

  /** @param {() => void} changed Told of a new value, which may be out of date by then. */
  constructor(changed) {
    this.changed = changed;
  }

  /**
   * Takes a value before its sources have it. It is worked out afresh afterwards, in case they never do.
   * @param {T} value
   * @param {Promise<unknown>} settled
   */
  async foresee(value, settled) {
    const turn = ++this.#foreseen;
    this.value = value;
    this.changed();
    await settled;
    this.#settled = Math.max(this.#settled, turn);
    this.#madeFrom = "";
    this.changed();
  }

  /**
   * Does nothing while it is at work, so call it again when told of a change. A failure waits for the next call.
   * @param {unknown[]} sources
   * @param {() => Promise<T>} work
   */
  async update(sources, work) {
    const madeFrom = JSON.stringify(sources);
    const turn = this.#foreseen;
    if (this.isWorking || madeFrom === this.#madeFrom || this.#settled < turn) return;
    this.isWorking = true;
    try {
      const value = await work();
      // One that was foreseen meanwhile is newer.
      if (turn === this.#foreseen) [this.value, this.#madeFrom] = [value, madeFrom];
    } catch (error) {
      return console.info(error);
    } finally {
      this.isWorking = false;
    }
    this.changed();
  }
}
