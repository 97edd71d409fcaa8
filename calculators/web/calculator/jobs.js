// What a session can be asked to do, and the request that each makes of Python.

/**
 * @typedef {string[]} Edit A name from `rulecalc.view.edits`, and its texts.
 * @typedef {{id: string, do: string} & Record<string, unknown>} Command As in `rulecalc.commands.kinds`.
 * @typedef {import("./subject.js").Opening} Opening
 *
 * @typedef {{kind: "open", opening: Opening, mayDiscard?: boolean, done?: () => void}} Open
 * @typedef {{kind: "edit", edits: Edit[], gesture?: string}} Edits With no gesture, they only open or close folds.
 * @typedef {{kind: "command", command: Command, to: string}} Submit
 * @typedef {{kind: "switch", ruling: string, reading: string}} Switch
 * @typedef {Open | Edits | Submit | Switch | {kind: "undo" | "redo" | "reset" | "unpin" | "save" | "draw"}} Job
 *
 * @typedef {object} Request
 * @property {import("./subject.js").Source} source
 * @property {boolean} pinned
 * @property {object} state
 * @property {Record<string, string>} readings The reader's own.
 * @property {Record<string, string>} switched Changes to the readings that the document keeps.
 * @property {(Edit | Command)[]} edits
 */

/** @type {Edit} */
export const CANCEL_ROLL = ["cancel_roll"];

/**
 * Whether it may change the answers or the readings, and so must not be lost.
 * @param {Job} job
 */
export function isWork(job) {
  return job.kind === "edit" ? job.gesture !== undefined : job.kind !== "open" && job.kind !== "draw";
}

/**
 * Nothing, for a step of Undo or Redo that cannot be taken.
 * @param {Job} job
 * @param {import("./subject.js").Subject} subject
 * @param {Record<string, string>} readings
 * @returns {Request | undefined}
 */
export function requestFor(job, subject, readings) {
  const { source, pinned, state } = subject;
  const plain = { source, pinned, state, readings, switched: {}, edits: [] };
  switch (job.kind) {
    case "edit":
      return { ...plain, edits: job.edits };
    case "command":
      return { ...plain, edits: [job.command] };
    case "switch": {
      const switched = { [job.ruling]: job.reading };
      return pinned ? { ...plain, switched } : { ...plain, readings: { ...readings, ...switched } };
    }
    case "reset":
      return { ...plain, source: {}, pinned: false, state: {} };
    case "unpin":
      return { ...plain, pinned: false };
    case "undo":
    case "redo": {
      const next = subject.history.peek(job.kind, subject.snapshot(readings));
      if (!next) return undefined;
      const document = { ...next.content, readings: next.kept, applied: subject.applied };
      const edits = [CANCEL_ROLL];
      return { ...plain, source: { document }, pinned: next.kept !== null, readings: next.readings, edits };
    }
    default:
      return plain;
  }
}
