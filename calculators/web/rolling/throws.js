// Throws dice that the build has read. See `rulewright.site.page_dice`.

/**
 * @typedef {[faces: number | number[], size: number, skipped: number, kept: number, factor: number]} Term
 *   Like dice, of which `kept` count once the `skipped` lowest are passed over.
 * @typedef {{terms: Term[], plus: number, total: "sum" | "highest" | ""}} Dice
 *   `total` is empty where the game has not said what its dice come to.
 * @typedef {{shows: number, counts: boolean, factor: number}} Die
 * @typedef {{dice: Die[], total?: number}} Throw
 */

/**
 * Nothing if the build has not met these dice.
 * @param {Record<string, Dice>} known By notation.
 * @param {string} notation
 * @param {(bound: number) => number} below
 * @returns {Throw | undefined}
 */
export function throwDice(known, notation, below = randomBelow) {
  const key = notation.replace(/\s/g, "");
  if (!Object.hasOwn(known, key)) return undefined;
  const { terms, plus, total } = known[key];
  const dice = terms.flatMap(([faces, size, skipped, kept, factor]) => {
    const thrown = Array.from({ length: size }, () => ({
      shows: Array.isArray(faces) ? faces[below(faces.length)] : below(faces) + 1,
      counts: true,
      factor,
    }));
    keep(thrown, skipped, kept);
    return thrown;
  });
  if (total === "highest") keep(dice, dice.length - 1, 1);
  const sum = dice.reduce((all, die) => all + (die.counts ? die.shows * die.factor : 0), plus);
  return { dice, total: total ? sum : undefined };
}

/**
 * @param {Die[]} dice
 * @param {number} skipped
 * @param {number} kept
 */
function keep(dice, skipped, kept) {
  for (const [place, die] of [...dice].sort((a, b) => a.shows - b.shows).entries()) {
    die.counts = place >= skipped && place < skipped + kept;
  }
}

/**
 * Numbers past the last whole multiple of the bound are drawn again, since they would favour the low ones.
 * @param {number} bound
 */
export function randomBelow(bound) {
  for (;;) {
    const [drawn] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < 2 ** 32 - (2 ** 32 % bound)) return drawn % bound;
  }
}
