// Applies commands to a saved character or fight, from any page.

import { readSaved, revisionOf, writeSaved } from "../storage/saved.js";
import { sessionWith } from "./arrival.js";
import { Sharing, tryOnSaved } from "./sharing.js";

/**
 * @typedef {import("./jobs.js").Command} Command
 * @typedef {import("./session.js").CommandReport} CommandReport
 */

/**
 * What came of each command, once it is saved. One that is refused does not stop the next. If this tab has the
 * document open, they go through its session and so are steps of Undo. It rejects if Python cannot start.
 * @param {string} id
 * @param {Command[]} commands
 * @returns {Promise<CommandReport[]>}
 */
export async function submitToSaved(id, commands) {
  const reports = [];
  for (const command of commands)
    reports.push(await (sessionWith(id)?.submit(command) ?? applyInStorage(id, command)));
  return reports;
}

/**
 * Brings a fight up to date with its characters, where no session of this tab does that.
 * @param {string} id
 */
export async function followSaved(id) {
  if (!sessionWith(id)) await applyInStorage(id);
}

/**
 * @param {string} id
 * @param {Command} [command]
 * @returns {Promise<CommandReport>}
 */
async function applyInStorage(id, command) {
  const [saved, revision, sharing] = [readSaved(id), revisionOf(id), new Sharing()];
  if (!saved) return { status: "refused", reason: "That is not saved in this browser." };
  /** @param {{document: string}} reply */
  const after = (reply) => ({ ...saved, document: JSON.parse(reply.document) });
  let reply = await tryOnSaved(saved, []);
  sharing.commit(reply.shared, []);
  const following = sharing.following();
  if (following.edits.length > 0) reply = await tryOnSaved(saved, following.edits);
  following.done();
  sharing.commit(reply.shared, []);
  if (command && !reply.refused) reply = await tryOnSaved(after(reply), [command]);
  const written = await sharing.prepare(reply.shared, false);
  // Another tab may have saved meanwhile.
  if (revisionOf(id) !== revision || sharing.isOvertaken(written)) return applyInStorage(id, command);
  if (reply.refused) return { status: "refused", reason: reply.refused };
  const report = reply.reports.at(-1) ?? { status: "repeated" };
  if (report.status === "repeated") return report;
  if (!writeSaved(id, after(reply)))
    return { status: "refused", reason: "The browser’s storage is full or blocked.", lacksRoom: true };
  sharing.commit(reply.shared, written);
  return report;
}
