// Sends characters to Python to be taken in, from Saved, a link or a file, and makes a party of those who joined.

import { requestFor } from "../calculator/jobs.js";
import { asTaken } from "../calculator/sharing.js";
import { fingerprint, newId } from "../storage/ids.js";
import { parties } from "../storage/parties.js";
import { readReadings } from "../storage/readings.js";
import { readSaved, writeSaved } from "../storage/saved.js";

/** @typedef {{id: string, kind: "document" | "link" | "file", source: string}} Joiner */

/** @param {import("../storage/saved.js").Saved} saved */
export function fromSaved(saved) {
  return /** @type {Joiner} */ ({ id: saved.id, kind: "document", source: asTaken(saved) });
}

/**
 * @param {string} source In Base64.
 * @returns {Joiner}
 */
export function fromFile(source) {
  return { id: fingerprint(source), kind: "file", source };
}

/**
 * The characters in pasted addresses, whatever words are round them.
 * @param {string} text
 * @param {string[]} calculators Those that can be taken. Another's link is passed on only to be told why not.
 * @returns {Joiner[]}
 */
export function fromLinks(text, calculators) {
  return text.split(/\s+/).flatMap((address) => {
    const saved = readSaved(address.match(/\.saved=([\w~-]+)/)?.[1] ?? "");
    if (saved && calculators.includes(saved.document.calculator)) return fromSaved(saved);
    const links = [...address.matchAll(/([\w-]+)=\d+\.[\w-]*/g)];
    const [source] = links.find(([, calculator]) => calculators.includes(calculator)) ?? links.at(-1) ?? [];
    return source ? [{ id: fingerprint(source), kind: "link", source }] : [];
  });
}

export class Joining {
  /** Those who came by link or file. They are saved only if they become part of a party. @type {Map<string, Joiner>} */
  #guests = new Map();

  /** @param {import("../calculator/session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  /**
   * They are one step of Undo, and if one is refused then all are.
   * @param {string} name Of the rows or the form that takes them.
   * @param {Joiner[]} joiners
   */
  take(name, joiners) {
    const gesture = newId();
    for (const joiner of joiners) {
      if (joiner.kind !== "document") this.#guests.set(joiner.id, joiner);
      this.session.edit(["take", name, joiner.kind, joiner.source, joiner.id], gesture);
    }
  }

  /** @param {string} id */
  canBeInParty(id) {
    return this.#guests.has(id) || readSaved(id) !== undefined;
  }

  /** @param {string[]} members */
  async makeParty(members) {
    const { calculator, notices } = this.session;
    for (const id of members) if (!(await this.#save(id))) return notices.noRoomFor("the party");
    if (parties.list().some((party) => String(party.members) === String(members))) return; // A second tap.
    if (!parties.write(newId(), { game: calculator.game, name: "", members })) notices.noRoomFor("the party");
  }

  /**
   * Whether it is now saved.
   * @param {string} id
   */
  async #save(id) {
    const { session } = this;
    const guest = this.#guests.get(id);
    const request = requestFor({ kind: "draw" }, session.subject, readReadings(session.calculator.game));
    if (readSaved(id) || !guest || !request) return true;
    const read = await session.ask("read", { ...request, source: { [guest.kind]: guest.source } });
    return !read.refused && writeSaved(id, read);
  }
}
