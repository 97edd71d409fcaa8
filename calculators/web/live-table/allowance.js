/** Lets something happen at a steady rate, with a burst after a pause. */
export class Allowance {
  #left;
  #counted = performance.now();

  /**
   * @param {[number, number]} limit How many in a tick, and how many at once.
   * @param {number} tickMs
   */
  constructor([rate, burst], tickMs) {
    this.rate = rate / tickMs;
    this.burst = this.#left = burst;
  }

  /** Whether there was one to take. */
  take() {
    const now = performance.now();
    this.#left = Math.min(this.burst, this.#left + (now - this.#counted) * this.rate);
    this.#counted = now;
    if (this.#left < 1) return false;
    this.#left -= 1;
    return true;
  }
}
