// One calculator's exchange with Python, a job at a time. It knows the page only as a screen and notices.

import { ask, downloaded, RequestError, restart } from "../runtime/client.js";
import { rulesToApply } from "../storage/house-rules.js";
import { newId } from "../storage/ids.js";
import { readReadings, writeReadings } from "../storage/readings.js";
import { dropUnsaved } from "../storage/unsaved.js";
import { writeAddress } from "./address.js";
import { unequal } from "./difference.js";
import { keepHabits, readHabits } from "./habits.js";
import { CANCEL_ROLL, isWork, requestFor } from "./jobs.js";
import { Queue } from "./queue.js";
import { noteOpen } from "./recent.js";
import { Replies } from "./replies.js";
import { Subject } from "./subject.js";

/** For how long nothing of Python may arrive before the reader is offered another try. */
const STALL_MS = 15_000;

/**
 * @typedef {import("./jobs.js").Job} Job
 * @typedef {import("./jobs.js").Request} Request
 * @typedef {object} Calculator
 * @property {string} key Its game and id.
 * @property {string} game
 * @property {string[]} ids Its id, and then its former ones.
 * @property {string} saves What it calls the things that it saves, if it saves any.
 * @property {string} root The way from the page to the top of the site.
 * @typedef {import("./jobs.js").Command} Command
 * @typedef {object} CommandReport What came of a command.
 * @property {"applied" | "repeated" | "refused"} status
 * @property {string} [reason] Why it was refused.
 * @property {boolean} [lacksRoom] Whether that was only for want of room in storage.
 * @property {Command} [command] As it was applied, with all its dice.
 * @property {{text: string}[]} [lines] Those that the log gained.
 * @typedef {{headlines?: string, projection?: object}} Ahead What Python sends before it draws the rest.
 * @typedef {object} Drawing
 * @property {CommandReport[]} reports
 * @property {import("./sharing.js").Shared} [shared]
 * @property {boolean} has_pending_roll
 * @property {string} token Its name, by which Python remembers it.
 * @property {string} [html] The whole view, unless there are `patches` to the one on show.
 * @property {import("./merging.js").Patch[]} [patches]
 * @property {string} [headlines] To put in after the patches.
 * @property {any} document
 * @property {string} link
 * @property {object} state
 * @property {string | null} focus
 * @property {string} spoken
 * @property {string[]} warnings
 * @property {string[]} differences
 * @property {boolean} keeps_house_rules Whether it was made under others than the reader's, or under none.
 * @property {string} house_link To those, from the site's root.
 */

/**
 * Who waits to hear of each command, by its id. A later session of the same calculator may be the one to apply it.
 * @type {Map<string, ((report: CommandReport) => void)[]>}
 */
const awaited = new Map();

/**
 * @param {Job} job
 * @param {CommandReport} report
 */
function tellSubmitter(job, report) {
  if (job.kind !== "command") return;
  for (const resolve of awaited.get(job.command.id) ?? []) resolve(report);
  awaited.delete(job.command.id);
}

export class Session {
  subject = new Subject({ id: newId() });
  /** The reader's readings, as they were last drawn. @type {Record<string, string>} */
  #readings = {};
  #isRetired = false;
  #replies = new Replies();
  /** @type {Promise<void> | undefined} */
  #working;
  /**
   * Who is to be shown a fight as players see it, as soon as an edit has been applied, if anyone is.
   * @type {(id: string) => ((projection: any) => void) | undefined}
   */
  audienceOf = () => undefined;

  /**
   * @param {Calculator} calculator
   * @param {import("./screen.js").Screen} screen
   * @param {import("./notices.js").Notices} notices
   */
  constructor(calculator, screen, notices) {
    this.calculator = calculator;
    this.screen = screen;
    this.notices = notices;
    this.queue = new Queue(calculator.key);
  }

  /**
   * @param {import("./subject.js").Opening} opening
   * @param {Partial<import("./jobs.js").Open>} [more]
   */
  open(opening, more = {}) {
    for (const topic of ["opening", "refusal"]) this.notices.clear(topic);
    this.add({ ...more, kind: "open", opening });
  }

  /**
   * @param {import("./jobs.js").Edit} edit
   * @param {string} [gesture] Shared by edits that are one step of Undo. Without it, each edit is a step.
   */
  edit(edit, gesture = newId()) {
    this.add({ kind: "edit", edits: [edit], gesture });
  }

  /**
   * @param {string} name
   * @param {boolean} isOpen
   */
  fold(name, isOpen) {
    this.add({ kind: "edit", edits: [[isOpen ? "open" : "close", name]] });
  }

  /**
   * Applies a command that was made elsewhere to the open document, as a step of Undo. It resolves after the save.
   * @param {Command} command
   * @returns {Promise<CommandReport>}
   */
  submit(command) {
    return new Promise((resolve) => {
      awaited.set(command.id, [...(awaited.get(command.id) ?? []), resolve]);
      this.add({ kind: "command", command, to: this.openId });
    });
  }

  /** The id of what is open, or of what will be once the waiting jobs are done. */
  get openId() {
    return this.queue.jobs.findLast((job) => job.kind === "open")?.opening.id ?? this.subject.id;
  }

  /** @param {Job} job */
  add(job) {
    this.queue.add(job);
    this.queue.store(this.subject.opening);
    this.screen.expect(job);
    this.#working ??= this.#work();
  }

  /** After a change in storage: draws another tab's edits or readings, or tries a failed save again. */
  catchUp() {
    const { subject, calculator, queue } = this;
    const isDue =
      subject.isBehind ||
      subject.isUnsaved ||
      subject.sharing.changed.length > 0 ||
      unequal(this.#readings, readReadings(calculator.game));
    if (isDue && queue.jobs.length === 0) this.add({ kind: "draw" });
  }

  /** Leaves its jobs to a newer session. */
  retire() {
    this.#isRetired = true;
  }

  /** Resolves to true when Python has answered all that it was sent, or to false if it has failed. */
  async settled() {
    await this.#working;
    return this.queue.jobs.length === 0;
  }

  /**
   * @param {string} op
   * @param {object} [more] What the request has besides, or in place of, the open document.
   * @param {(part: Ahead) => void} [onAhead]
   */
  async ask(op, more = {}, onAhead = undefined) {
    const request = { ...requestFor({ kind: "draw" }, this.subject, this.#readings), ...more };
    const { game, ids, root } = this.calculator;
    let arrived = downloaded;
    const stall = setInterval(() => {
      if (arrived === downloaded) this.notices.stalled(restart);
      else this.notices.clear("failure");
      arrived = downloaded;
    }, STALL_MS);
    try {
      const document = request.source?.document && JSON.stringify(request.source.document);
      const source = document ? { document } : request.source;
      const about = { op, game, calculator: ids[0], root, house_rules: rulesToApply(game) };
      return await ask(game, { ...about, ...request, source }, false, onAhead);
    } catch (error) {
      // An edit that the engine cannot take is given up, or it would stand before all later ones for good.
      if (!(error instanceof RequestError && request.edits?.length)) throw error;
      console.info(error);
      return { refused: "That change could not be made." };
    } finally {
      clearInterval(stall);
      this.notices.clear("failure");
    }
  }

  /** @param {boolean} overAnchor */
  remember(overAnchor) {
    const { calculator, subject } = this;
    if (this.queue.jobs.some(({ kind }) => kind === "open")) return;
    noteOpen(calculator, subject);
    if (this.screen.isOnShow())
      writeAddress(calculator.ids, subject.opening, { isStored: subject.isStored, overAnchor });
  }

  async #work() {
    await null; // Whatever else this event queues goes in the same request.
    this.notices.clear("failure");
    try {
      while (this.queue.jobs.length > 0 && !this.#isRetired) {
        await this.#perform(this.queue.next());
        if (!this.#isRetired) this.queue.store(this.subject.opening);
      }
    } catch (error) {
      console.info(error);
      this.screen.markFailed();
      this.notices.failed(() => this.add({ kind: "draw" }));
    }
    this.#working = undefined;
  }

  /**
   * Leaves the job in the queue if storage changes before Python has answered.
   * @param {Job} job
   */
  async #perform(job) {
    if (job.kind === "open" && this.#wouldDiscard(job)) return this.queue.finish({ kind: "draw" });
    if (job.kind === "undo" && this.subject.hasPendingRoll)
      return this.queue.finish({ kind: "edit", edits: [CANCEL_ROLL] });
    if (job.kind === "command" && job.to !== this.subject.id)
      return this.#refuse(job, "That is no longer open.", this.subject);
    const subject = job.kind === "open" ? new Subject(job.opening) : this.subject;
    const { sharing } = subject;
    if (isWork(job) && sharing.shared && (subject.isBehind || sharing.changed.length > 0))
      return this.queue.finish({ kind: "draw" }, job);
    subject.catchUp();
    const readings = readReadings(this.calculator.game);
    const request = requestFor(job, subject, readings);
    if (!request) return this.#skipStep(job);
    const following = job.kind === "draw" ? sharing.following() : undefined;
    if (following) request.edits = following.edits;
    request.state = { ...request.state, ...readHabits() };
    const reply = await this.#draw(request, isWork(job));
    const written =
      isWork(job) && "shared" in reply ? await sharing.prepare(reply.shared, job.kind === "undo") : [];
    if (this.#isRetired || subject.isBehind || unequal(readings, readReadings(this.calculator.game))) return;
    if (sharing.isOvertaken(written)) return;
    following?.done();
    if ("refused" in reply) return this.#refuse(job, reply.refused, subject);
    this.queue.finish();
    if (isWork(job) && job.kind !== "command") this.notices.clear("refusal");
    if (subject !== this.subject && this.subject.isUnsaved) dropUnsaved(this.subject.id);
    this.subject = subject;
    this.#readings = request.readings;
    const isEdited = subject.take(job, reply, readings, request.readings);
    if (unequal(readings, request.readings) && !writeReadings(this.calculator.game, request.readings))
      this.notices.readingNotKept();
    const hasFollowed = following && reply.reports.length > 0 && subject.isStored;
    if (this.calculator.saves && (isEdited || hasFollowed || subject.isUnsaved)) this.#save(job);
    for (const name of sharing.commit(reply.shared, written)) this.notices.notShared(name);
    if (sharing.changed.length > 0) this.queue.jobs.unshift({ kind: "draw" });
    keepHabits(request.state, reply.state);
    this.notices.describe(this, reply, job.kind === "open");
    if (!this.screen.update(reply, subject, this.queue.jobs.length === 0)) this.queue.add({ kind: "draw" });
    this.remember(isEdited);
    if (job.kind === "open") job.done?.();
    tellSubmitter(job, reply.reports[0]);
  }

  /**
   * @param {Request} request
   * @param {boolean} mayChange
   */
  #draw(request, mayChange) {
    const { screen, queue, subject } = this;
    const audience = mayChange && !subject.isUnsaved ? this.audienceOf(subject.id) : undefined;
    const showAhead = (/** @type {Ahead} */ { headlines, projection }) => {
      if (projection && !subject.isBehind) audience?.(projection);
      if (headlines && queue.jobs.length === 1) screen.showAhead(headlines);
    };
    const send = (/** @type {object} */ more) =>
      this.ask("view", { ...more, has_audience: audience && true }, showAhead);
    return this.#replies.to(send, request, screen.shown);
  }

  /**
   * Whoever submitted a command hears why; of anything else, the reader does.
   * @param {Job} job
   * @param {string} reason
   * @param {Subject} subject
   */
  #refuse(job, reason, subject) {
    if (job.kind === "command") tellSubmitter(job, { status: "refused", reason });
    else this.notices.refused(reason, job.kind === "open" && subject.isStored ? subject.id : undefined);
    if (job.kind === "draw") this.queue.finish();
    else this.queue.finish({ kind: "draw" });
  }

  /**
   * Asks first, if opening something else would drop changes that could not be saved.
   * @param {import("./jobs.js").Open} job
   */
  #wouldDiscard(job) {
    if (!this.subject.isUnsaved || job.mayDiscard) return false;
    if (job.opening.id !== this.subject.id)
      this.notices.askToDiscard(this.calculator.saves, () => this.add({ ...job, mayDiscard: true }));
    return true;
  }

  /** @param {Job} job */
  #skipStep({ kind }) {
    const { history } = this.subject;
    if ((kind === "undo" || kind === "redo") && history.can(kind)) {
      history.skip(kind);
      this.notices.stepSkipped(kind);
    }
    this.queue.finish({ kind: "draw" });
  }

  /** @param {Job} job */
  #save(job) {
    const isNews = !this.subject.isUnsaved || job.kind === "open";
    if (!this.subject.save() && isNews) this.notices.notSaved(this.calculator.saves);
  }
}
