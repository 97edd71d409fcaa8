// The GM's copy of each player's character. It is saved like any other, so that it opens, joins a fight and
// shares its wounds like any other. What the GM's device does to it goes back to the player as a command.

import { unequal } from "../calculator/difference.js";
import { site } from "../storage/areas.js";
import { fingerprint } from "../storage/ids.js";
import { readSaved, revisionOf, writeRecord, writeSaved } from "../storage/saved.js";
import { CHARACTER_BYTES } from "./limits.js";
import { askAbout, hasGame, savedAddress } from "./site.js";

/**
 * @typedef {object} Copy
 * @property {string} id Under which it is saved here.
 * @property {string} character Its id on the player's device.
 * @property {string} address
 * @property {Record<string, unknown>} agreed Its answers, as the player has them or has been sent them.
 * @property {number} sent The number of the last command that changed it.
 * @property {string} taken The fingerprint of what the player last showed.
 */

/**
 * What fights and commands call a seat.
 * @param {string} key
 */
export const seatId = (key) => `seat-${key.slice(0, 16)}`;

/**
 * @param {string} key
 * @returns {Copy | undefined}
 */
export const readCopy = (key) => site.read(`copy:${key}`);

/** The character stays among the GM's saved ones. @param {string} key */
export const forgetCopy = (key) => site.write(`copy:${key}`, undefined);

/** @type {WeakSet<import("./host.js").Seat>} */
const busy = new WeakSet();
/** What each last showed, if that was no character of this site's. @type {WeakMap<object, string>} */
const refused = new WeakMap();

/** @param {import("./host.js").Seat} seat */
export const isUnreadable = (seat) => refused.has(seat);

/**
 * Sends what has been done to the copy. If nothing is on its way, takes the player's own version.
 * @param {import("./host.js").Seat} seat
 * @param {string} playersName
 */
export async function exchange(seat, playersName) {
  const shown = seat.link.theirs.character;
  if (sendChanges(seat) || busy.has(seat) || typeof shown?.id !== "string") return;
  const text = JSON.stringify(shown);
  const [copy, taken] = [readCopy(seat.key), fingerprint(text)];
  const isCurrent = (copy?.taken === taken && revisionOf(copy.id)) || refused.get(seat) === taken;
  if (isCurrent || !(shown.done >= (copy?.sent ?? 0)) || !seat.commands.take()) return;
  busy.add(seat);
  try {
    const isUsable =
      text.length <= CHARACTER_BYTES && shown.id.length < 100 && (await hasGame(shown.document?.game));
    const read = isUsable && (await askAbout("character", { document: shown.document, pinned: false }));
    if (!read?.document) return void refused.set(seat, taken);
    refused.delete(seat);
    if (seat.post.isClosed || sendChanges(seat) || readCopy(seat.key)?.sent !== copy?.sent) return;
    const id = `${seatId(seat.key)}~${fingerprint(shown.id)}`;
    if (copy && copy.id !== id) writeRecord(copy.id, undefined);
    const document = { ...read.document, name: read.document.name?.trim() || playersName };
    const address = savedAddress(read.address, document.calculator, id);
    const fields = {
      id,
      character: shown.id,
      address,
      agreed: document.answers,
      sent: copy?.sent ?? 0,
      taken,
    };
    if (writeSaved(id, { document, pinned: false })) site.write(`copy:${seat.key}`, fields);
  } catch (error) {
    console.info(error);
  } finally {
    busy.delete(seat);
  }
}

/**
 * Whether there were any. Those for which there is no room stay in the copy, and go together later.
 * @param {import("./host.js").Seat} seat
 */
function sendChanges(seat) {
  const copy = readCopy(seat.key);
  const answers = copy && Reflect.get(readSaved(copy.id)?.document ?? {}, "answers");
  if (!copy || !answers) return false;
  const moved = Object.keys({ ...copy.agreed, ...answers }).filter((name) =>
    unequal(copy.agreed[name], answers[name]),
  );
  if (!moved.length) return false;
  const [before, after] = [copy.agreed, answers].map((all) =>
    Object.fromEntries(moved.map((name) => [name, all[name] ?? null])),
  );
  // Both or neither, or the change would be sent twice.
  const sent = seat.post.nextNumber;
  if (!site.write(`copy:${seat.key}`, { ...copy, agreed: answers, sent })) return true;
  if (!seat.tell({ character: copy.character, before, after })) site.write(`copy:${seat.key}`, copy);
  return true;
}
