// How the reader likes to roll. It holds for every character and fight in this browser.

import { site } from "../storage/areas.js";

const HABITS = ["own_dice", "applies_at_once"];

/** @returns {Record<string, boolean>} */
export function readHabits() {
  const kept = site.read("habits") ?? {};
  return Object.fromEntries(
    HABITS.filter((habit) => habit in kept).map((habit) => [habit, kept[habit] === true]),
  );
}

/**
 * @param {Record<string, any>} before The view's state.
 * @param {Record<string, any>} after
 */
export function keepHabits(before, after) {
  if (HABITS.some((habit) => Boolean(before[habit]) !== Boolean(after[habit])))
    site.write("habits", Object.fromEntries(HABITS.map((habit) => [habit, after[habit]])));
}
