// What a calculator has open, and how that stands in storage.

import { newId } from "../storage/ids.js";
import { readSaved, revisionOf } from "../storage/saved.js";
import { dropUnsaved, heldDocument, saveOrHold } from "../storage/unsaved.js";
import { unequal } from "./difference.js";
import { isWork } from "./jobs.js";
import { Sharing } from "./sharing.js";
import { UndoHistory } from "./undo.js";

/**
 * @typedef {{document?: any, link?: string, file?: string}} Source Blank, if it has none of them. A document is never changed in place.
 *
 * @typedef {object} Opening All that it takes to open something, or to open it again.
 * @property {string} id What is saved under it comes before the link or file, unless those are `isUnsaved`.
 * @property {string} [link]
 * @property {string} [file] In Base64.
 * @property {boolean} [pinned] Whether it keeps its own readings, as what comes from someone else does.
 * @property {object} [state] How it is being looked at; only Python reads this.
 * @property {boolean} [isCopy] Whether it came from a link, and has not been edited since.
 * @property {boolean} [isUnsaved] Whether it has changes that storage has yet to take.
 * @property {string} [revision] Of the record that those changes were made to.
 *
 * @typedef {object} Snapshot All that Undo can take back.
 * @property {object} content The document, without its readings and the ids of its commands.
 * @property {Record<string, string> | null} kept Its readings, if it keeps its own.
 * @property {Record<string, string>} readings The reader's.
 */

export class Subject {
  /** @param {Opening} opening */
  constructor({ id, link, file, pinned = false, state = {}, isCopy = false, isUnsaved = false, revision }) {
    this.id = id;
    /** @type {Source} */
    this.source = file === undefined ? (link ? { link } : {}) : { file };
    // A link has neither the log nor what is private.
    const held = isUnsaved && heldDocument(id);
    if (held) this.source = { document: held };
    this.link = link;
    this.pinned = pinned;
    this.state = state;
    this.isCopy = isCopy;
    this.isUnsaved = isUnsaved;
    this.revision = isUnsaved ? revision : undefined;
    /** Whether it shows only the defaults, which are not worth an address or a save. */
    this.isBlank = !link && file === undefined;
    this.history = new UndoHistory(id);
    this.sharing = new Sharing();
    /** Whether dice have been rolled and not applied, which Undo cancels before it takes a step. */
    this.hasPendingRoll = false;
  }

  /** @returns {Opening} */
  get opening() {
    const { id, pinned, state, isCopy, isUnsaved, revision } = this;
    return { id, link: this.isBlank ? undefined : this.link, pinned, state, isCopy, isUnsaved, revision };
  }

  /** The ids of the commands that it has had. Undo leaves them, so that one which comes again is still a repeat. */
  get applied() {
    return this.source.document?.applied;
  }

  get isStored() {
    return revisionOf(this.id) !== undefined;
  }

  /** Whether storage has a version that this has not seen. */
  get isBehind() {
    const stored = revisionOf(this.id);
    return stored !== undefined && stored !== this.revision;
  }

  /** Edits travel as single changes, so they go on top of whatever another tab has saved. */
  catchUp() {
    if (!this.isBehind) return;
    const saved = readSaved(this.id);
    if (saved && !this.isUnsaved) {
      this.source = { document: saved.document };
      this.pinned = saved.pinned;
      this.revision = revisionOf(this.id);
      this.isBlank = this.isCopy = false;
    } else {
      // Neither version holds the other, so both are kept.
      dropUnsaved(this.id);
      this.id = newId();
      this.revision = undefined;
      this.history.moveTo(this.id);
    }
  }

  /**
   * Takes Python's answer to a job, as a step of Undo if it is one. Says whether there is now something to save.
   * @param {import("./jobs.js").Job} job
   * @param {import("./session.js").Drawing} drawing
   * @param {Record<string, string>} readingsBefore
   * @param {Record<string, string>} readingsAfter
   */
  take(job, { document, link, state, differences, has_pending_roll }, readingsBefore, readingsAfter) {
    const before = isWork(job) ? this.snapshot(readingsBefore) : undefined;
    this.source = { document };
    this.link = link;
    this.state = state;
    this.hasPendingRoll = has_pending_roll;
    this.pinned = differences.length > 0;
    if (!before) return false;
    const after = this.snapshot(readingsAfter);
    // A line that someone else sent, such as a player's roll, is not the reader's to undo.
    const isNote = job.kind === "command" && job.command.do === "note";
    if (job.kind === "undo" || job.kind === "redo") this.history.move(job.kind);
    else if (!isNote) this.history.record(before, after, job.kind === "edit" ? job.gesture : undefined);
    const isEdited =
      job.kind === "save" ||
      job.kind === "command" ||
      unequal(before.content, after.content) ||
      (!this.isCopy && unequal(before.kept, after.kept));
    this.isBlank = job.kind === "reset" || (this.isBlank && !isEdited);
    this.isCopy &&= !isEdited;
    return isEdited;
  }

  /** Whether it worked: storage may be full or blocked. */
  save() {
    const { document } = this.source;
    this.isUnsaved = !saveOrHold(this.id, { document, pinned: this.pinned });
    if (!this.isUnsaved) this.revision = revisionOf(this.id);
    return !this.isUnsaved;
  }

  /**
   * @param {Record<string, string>} readings
   * @returns {Snapshot}
   */
  snapshot(readings) {
    const { readings: kept = {}, applied: _, ...content } = this.source.document ?? {};
    // With a log in every snapshot, a first line is a difference like any other.
    return {
      content: { log: { format: 1, lines: [] }, ...content },
      kept: this.pinned ? kept : null,
      readings,
    };
  }
}
