// A game's own words for the ids that stored things hold, read from its JSON with no Python.

import { fetchFile } from "../runtime/release.js";
import { isMapping } from "../storage/shelf.js";

export class GameWords {
  /** @type {Map<string, string>} */
  #labels = new Map();
  #calculators;

  /**
   * @param {string} id
   * @param {any} [data] The game's JSON. Without it, ids are only tidied.
   */
  constructor(id, data = {}) {
    this.game = String(data.name ?? id);
    this.#calculators = data.calculators ?? {};
    this.#gather(data);
  }

  /** @param {string} id */
  static async fetch(id) {
    const reply = await fetchFile(`api/${id}.json`).catch(() => undefined);
    return new GameWords(id, await reply?.json());
  }

  /** @param {string} calculator */
  saves(calculator) {
    return String(this.#calculators[calculator]?.saves ?? calculator);
  }

  /**
   * For an input, number, entry, ruling or reading. Any other text stays as it is.
   * @param {string} id
   */
  of(id) {
    const tidied = /^[a-z][a-z\d_]*$/.test(id) ? id[0].toUpperCase() + id.slice(1).replaceAll("_", " ") : id;
    return this.#labels.get(id) ?? tidied.replace(/^other:/, "");
  }

  /** @param {any} part */
  #gather(part, among = "") {
    if (typeof part !== "object" || part === null || among === "examples") return;
    for (const [id, member] of Object.entries(part)) {
      const isWords = typeof member === "string" && ["readings", "options"].includes(among);
      const label = isWords ? member : isMapping(member) && (member.label ?? member.name);
      if (typeof label === "string" && !label.includes("{{") && !this.#labels.has(id))
        this.#labels.set(id, label);
      this.#gather(member, id);
    }
  }
}
