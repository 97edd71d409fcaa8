// One calculator's answers, and its exchange with Python. Actions queue up, so none is lost while Python starts.

import { ask } from "../runtime/client.js";
import { readAddress, writeAddress } from "./address.js";
import { Notices } from "./notices.js";
import { Screen } from "./screen.js";
import { listSaved, newId, readReadings, readSaved, writeReading, writeSaved } from "./storage.js";

/**
 * @typedef {string[]} Action A name from `rulecalc.view.actions`, and its texts.
 * @typedef {{document?: string, link?: string, file?: string}} Source
 * @typedef {object} Subject
 * @property {Source} source
 * @property {boolean} pinned Whether it keeps its own readings, as what comes from someone else does.
 * @property {string} [saved] Its id in storage.
 * @property {object} state
 * @typedef {Subject & {save?: boolean, keepUndo?: boolean, done?: () => void}} Opening
 * @typedef {object} Drawing
 * @property {string} html
 * @property {string} document
 * @property {string} link
 * @property {object} state
 * @property {string | null} focus
 * @property {string} spoken
 * @property {string[]} warnings
 * @property {string[]} differences
 */

const LOOKING = ["open", "close", "open_row", "step", "turn", "reveal", "search", "faces", "throw"];
const TYPING = ["set", "rename"];
const UNDO_STEPS = 200;
/** @type {Subject} */
export const BLANK = { source: {}, pinned: false, state: {} };

export class Session {
  subject = BLANK;
  /** Undefined while nothing has been entered. @type {string | undefined} */
  link;
  /** The link even then, with the defaults written out. */
  wholeLink = "";
  /** @type {Action[]} */
  #actions = [];
  /** @type {Opening | undefined} */
  #opening;
  /** Readings switched in answers that keep their own. @type {Record<string, string>} */
  #switched = {};
  /** @type {string[]} */
  #undo = [];
  #typingIn = "";
  /** The saved character and the readings, as storage held them when it was last read or written. */
  #seen = { saved: "", readings: "" };
  isUnsaved = false;
  #due = false;
  /** @type {Promise<void> | undefined} */
  #working;

  /** @param {HTMLElement} element */
  constructor(element) {
    const { ids = "", gameIds = "", saves = "" } = element.dataset;
    this.element = element;
    this.ids = ids.split(" ");
    this.games = gameIds.split(" ");
    this.saves = saves;
    this.screen = new Screen(element);
    this.notices = new Notices(element);
  }

  /** @param {Action[]} typed What was done to the form before this script arrived. */
  start(typed) {
    const isFresh = !this.followAddress() && !typed.some(isEdit);
    const [latest] = isFresh && this.saves ? listSaved(this.games, this.ids) : [];
    if (latest) this.openSaved(latest.id);
    for (const action of typed) this.act(...action);
    if (Object.keys(readReadings(this.games)).length > 0) this.screen.markStale();
    this.#send();
  }

  /** Opens what the address holds, and says whether it held anything. */
  followAddress() {
    const { link, entry } = readAddress(this.ids);
    const source = (entry?.link ?? link) ? { link: entry?.link ?? link } : {};
    if (entry && readSaved(entry.saved)) this.openSaved(entry.saved, { state: entry.state });
    else if (entry) this.open({ source, pinned: entry.pinned, state: entry.state });
    else if (link) this.open({ source, pinned: true, state: {}, done: () => this.#greetLink() });
    else if (this.link) this.#remember(false);
    return Boolean(link || entry);
  }

  /** @param {Opening} opening */
  open(opening) {
    this.#opening = opening;
    this.#actions = [];
    this.notices.clear("opening");
    this.notices.clear("link");
    // The form does not show a saved character yet, so typing in it would change what cannot be seen.
    if (Object.keys(opening.source).length > 0) this.screen.markStale(Boolean(opening.saved));
    this.#send();
  }

  /**
   * @param {string | undefined} id
   * @param {Partial<Opening>} [more]
   */
  openSaved(id, more = {}) {
    const subject = storedSubject(id);
    if (subject) this.open({ ...subject, state: {}, ...more });
  }

  /** @param {Action} action */
  act(...action) {
    this.#actions.push(action);
    if (isEdit(action)) this.screen.markStale();
    else this.screen.markBusy();
    this.#send();
  }

  /**
   * @param {string} ruling
   * @param {string} reading
   */
  switchReading(ruling, reading) {
    if (this.subject.pinned) this.#switched = { ...this.#switched, [ruling]: reading };
    else if (!writeReading(this.games, ruling, reading)) this.notices.readingNotKept();
    this.screen.markStale();
    this.#send();
  }

  undo() {
    const document = this.#undo.pop();
    if (document) this.open({ ...this.subject, source: { document }, save: true, keepUndo: true });
  }

  reset() {
    this.#pushUndo("");
    this.open({ ...BLANK, keepUndo: true });
  }

  /** Draws again if another tab or calculator has changed the readings or this character. */
  catchUp() {
    if (this.#hasChanged(this.subject, this.#seen)) this.#send();
  }

  /** The newest form of the answers that there is, even if Python has failed. */
  lastDocument() {
    return (this.#opening ?? this.subject).source.document;
  }

  /** Resolves when Python has answered all that it was sent, or has failed. */
  async settled() {
    await this.#working;
    return !this.#due;
  }

  /**
   * @param {string} op
   * @param {Subject} subject
   * @param {object} [more]
   */
  ask(op, { source, pinned, state }, more = {}) {
    const [game] = this.games;
    const about = { op, game, calculator: this.ids[0], root: this.element.dataset.root };
    const readings = { readings: readReadings(this.games), switched: this.#switched, pinned };
    return ask(game, { ...about, ...readings, source, state, ...more });
  }

  #send() {
    this.#due = true;
    this.#working ??= this.#work();
  }

  async #work() {
    await null; // Whatever else this event queues goes in the same request.
    this.notices.clear("failure");
    try {
      while (this.#due) await this.#exchange();
    } catch (error) {
      console.info(error);
      this.#due = true;
      this.screen.markFailed();
      this.notices.failed(() => this.#send());
    }
    this.#working = undefined;
  }

  async #exchange() {
    this.#due = false;
    const [opening, actions, switched] = [this.#opening, [...this.#actions], this.#switched];
    const subject = opening ?? this.#withOtherTabsEdits();
    const stored = this.#stored(subject);
    /** @type {Drawing | {refused: string}} */
    const reply = await this.ask("view", subject, { actions });
    if (opening !== this.#opening) return;
    if (this.#hasChanged(subject, stored)) {
      if (opening?.saved && !opening.save) this.#opening = { ...opening, ...storedSubject(opening.saved) };
      return this.#send();
    }
    this.#opening = undefined;
    if (switched === this.#switched) this.#switched = {};
    if (!opening || !("refused" in reply)) this.#actions.splice(0, actions.length);
    if ("refused" in reply) {
      this.notices.show("opening", reply.refused, { isBad: true });
      this.#due ||= Boolean(opening) || actions.length > 0;
      return;
    }
    this.#accept(reply, subject, opening, actions.filter(isEdit), Object.keys(switched).length > 0);
  }

  /** Edits are sent as changes to single answers, so they go on top of whatever another tab has saved. */
  #withOtherTabsEdits() {
    if (this.#seen.saved === this.#stored(this.subject).saved) return this.subject;
    this.#undo = [];
    this.subject = { ...this.subject, ...storedSubject(this.subject.saved) };
    return this.subject;
  }

  /**
   * @param {Drawing} drawing
   * @param {Subject} subject
   * @param {Opening | undefined} opening
   * @param {Action[]} edits
   * @param {boolean} hasSwitched
   */
  #accept(drawing, subject, opening, edits, hasSwitched) {
    if (opening) [this.#typingIn, this.isUnsaved] = ["", false];
    if (opening && !opening.keepUndo) this.#undo = [];
    if (edits.length > 0 && !opening) {
      const [name, place] = edits[edits.length - 1];
      this.#pushUndo(TYPING.includes(name) ? `${name} ${name === "set" ? place : ""}` : "");
    }
    const isChanged = edits.length > 0 || hasSwitched || Boolean(opening?.save);
    const wasBlank = opening ? Object.keys(opening.source).length === 0 : this.link === undefined;
    const pinned = drawing.differences.length > 0;
    if (opening || !pinned) this.notices.clear("readings");
    if (opening && pinned) this.notices.otherReadings(drawing.differences, () => this.#unpin());
    if (drawing.warnings.length > 0) this.notices.show("opening", drawing.warnings.join(" "));
    this.wholeLink = drawing.link;
    this.link = wasBlank && !isChanged ? undefined : drawing.link;
    this.subject = {
      source: { document: drawing.document },
      pinned,
      saved: subject.saved,
      state: drawing.state,
    };
    if (isChanged && this.saves) this.#save();
    this.#seen = this.#stored(this.subject);
    this.screen.update(drawing, this.#undo.length > 0, !this.#due);
    this.#remember(isChanged);
    opening?.done?.();
  }

  #save() {
    const { source, pinned, saved = newId() } = this.subject;
    const isStored = writeSaved(saved, {
      document: JSON.parse(source.document ?? ""),
      pinned,
      updated: Date.now(),
    });
    if (isStored && !this.subject.saved) navigator.storage?.persist?.().catch(() => {});
    if (isStored) this.subject = { ...this.subject, saved };
    this.isUnsaved = !isStored;
    this.notices.clear("link");
    if (isStored) this.notices.clear("storage");
    else this.notices.notSaved(this.saves);
  }

  /** @param {string} typingIn Keystrokes in one box are undone together. */
  #pushUndo(typingIn) {
    const { document } = this.subject.source;
    if (document && (!typingIn || typingIn !== this.#typingIn))
      this.#undo = [...this.#undo, document].slice(-UNDO_STEPS);
    this.#typingIn = typingIn;
  }

  #unpin() {
    this.open({ ...this.subject, pinned: false, save: Boolean(this.subject.saved), keepUndo: true });
  }

  #greetLink() {
    this.screen.bringIntoView();
    if (!this.saves || this.subject.saved) return;
    this.notices.fromLink(this.saves, () => this.open({ ...this.subject, save: true, keepUndo: true }));
  }

  /** @param {boolean} overAnchor */
  #remember(overAnchor) {
    // After a failed save the link is newer than what is stored, so a reload must open the link.
    const { pinned, state, saved } = this.subject;
    const entry = { link: this.link, pinned, state, saved: this.isUnsaved ? undefined : saved };
    if (this.screen.isOnShow()) writeAddress(this.ids, entry, overAnchor);
  }

  /** @param {Subject} subject */
  #stored({ saved }) {
    return {
      saved: JSON.stringify(readSaved(saved) ?? ""),
      readings: JSON.stringify(readReadings(this.games)),
    };
  }

  /**
   * @param {Subject} subject
   * @param {{saved: string, readings: string}} before
   */
  #hasChanged(subject, before) {
    const now = this.#stored(subject);
    return now.saved !== before.saved || now.readings !== before.readings;
  }
}

/** @param {Action} action */
function isEdit([name]) {
  return !LOOKING.includes(name);
}

/** @param {string | undefined} id */
function storedSubject(id) {
  const saved = readSaved(id);
  return (
    saved && {
      source: { document: JSON.stringify(saved.document) },
      pinned: Boolean(saved.pinned),
      saved: id,
    }
  );
}
