// Keeps a fight and the saved characters in it as one. The character's record is the truth: the fight follows it
// before each step, and a step that changes what they share is saved to both at once.

import { ask } from "../runtime/client.js";
import { rulesToApply } from "../storage/house-rules.js";
import { newId } from "../storage/ids.js";
import { readReadings } from "../storage/readings.js";
import { readSaved, revisionOf, savedName, writeSaved } from "../storage/saved.js";
import { unequal } from "./difference.js";

/**
 * @typedef {Record<string, Record<string, unknown>>} Shared The shared answers of each character, by its id.
 * @typedef {{id: string, name: string, revision?: string, pinned: boolean, reply: {document?: string, refused?: string}}} Written
 */

/**
 * A saved character as another calculator takes it. Its figures must be those that its own sheet would show now.
 * @param {import("../storage/saved.js").Saved} saved
 */
export function asTaken({ document, pinned }) {
  const { game } = document;
  const rules = pinned ? {} : { readings: readReadings(game), house_rules: rulesToApply(game) };
  return JSON.stringify({ ...document, ...rules, log: undefined, applied: undefined });
}

/**
 * Python's reply to edits of a saved document. Nothing is written.
 * @param {Pick<import("../storage/saved.js").Saved, "document" | "pinned">} saved
 * @param {import("./jobs.js").Request["edits"]} edits
 * @param {object} [more] Further parts of the request, such as another `op`.
 */
export function tryOnSaved({ document, pinned }, edits, more) {
  const { game, calculator } = document;
  const rules = { pinned, readings: readReadings(game), switched: {}, house_rules: rulesToApply(game) };
  const source = { document: JSON.stringify(document) };
  return ask(game, { op: "apply", game, calculator, source, ...rules, edits, ...more });
}

export class Sharing {
  /** As Python last gave them. Nothing, for a calculator that never shares. @type {Shared | undefined} */
  shared;
  /** The revision of each character that the fight last agreed with. @type {Map<string, string | undefined>} */
  #followed = new Map();

  /** The characters that have changed since. */
  get changed() {
    return Object.keys(this.shared ?? {}).filter((id) => revisionOf(id) !== this.#followed.get(id));
  }

  /** The edits that bring the fight up to date, and what to call once Python has made them. */
  following() {
    const revisions = this.changed.map((id) => /** @type {const} */ ([id, revisionOf(id)]));
    const edits = revisions.flatMap(([id]) => {
      const saved = readSaved(id);
      return saved ? [["follow", id, asTaken(saved)]] : [];
    });
    const done = () => {
      for (const [id, revision] of revisions) this.#followed.set(id, revision);
    };
    return { edits, done };
  }

  /**
   * Works out what a step of the fight does to its characters.
   * @param {Shared | undefined} shared After the step.
   * @param {boolean} isUndo
   * @returns {Promise<Written[]>}
   */
  async prepare(shared, isUndo) {
    const written = [];
    for (const [id, answers] of Object.entries(shared ?? {})) {
      const [before, saved, revision] = [this.shared?.[id], readSaved(id), revisionOf(id)];
      if (!before || !saved || !unequal(before, answers)) continue;
      const moved = Object.entries(answers).filter(([name, answer]) => unequal(before[name], answer));
      const command = { id: newId(), do: "share", answers: Object.fromEntries(moved), takes_back: isUndo };
      const name = savedName(saved, "character");
      written.push({ id, name, revision, pinned: saved.pinned, reply: await tryOnSaved(saved, [command]) });
    }
    return written;
  }

  /**
   * Whether a character has been saved elsewhere since `prepare` read it.
   * @param {Written[]} written
   */
  isOvertaken(written) {
    return written.some(
      ({ id, revision }) => revision !== revisionOf(id) || revision !== this.#followed.get(id),
    );
  }

  /**
   * Saves the characters, and gives the names of those that could not be saved.
   * @param {Shared | undefined} shared
   * @param {Written[]} written
   */
  commit(shared, written) {
    this.shared = shared;
    for (const id of this.#followed.keys()) if (!shared?.[id]) this.#followed.delete(id);
    return written.flatMap(({ id, name, pinned, reply: { document } }) => {
      if (!document || !writeSaved(id, { document: JSON.parse(document), pinned })) return [name];
      this.#followed.set(id, revisionOf(id));
      return [];
    });
  }
}
