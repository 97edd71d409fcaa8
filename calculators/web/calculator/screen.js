// Puts what Python has drawn on the page, keeping the focus and whatever is half typed.

import { progressNote } from "../runtime/progress.js";
import { readSaved } from "../storage/saved.js";
import { isWork } from "./jobs.js";
import { showLastFigures } from "./last-figures.js";
import { mergeOne, mergePatches, mergeWhole, resetControls } from "./merging.js";
import { part } from "./parts.js";

/** An answer that comes sooner than this needs no sign that it is on its way. */
const PATIENCE_MS = 250;
/** A screen reader hears the result once the typing pauses. */
const PAUSE_MS = 600;

export class Screen {
  #path = location.pathname;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #staleTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #speechTimer;
  /** @type {string | undefined} */
  #spoken;
  /** @type {string | null} */
  #focus = null;
  #isToReveal = false;
  /** @type {HTMLElement | undefined} */
  #progress;
  /**
   * The token of the reply that is on show, and whether a later one's headlines have been put in it.
   * @type {{shows?: string, is_ahead: boolean}}
   */
  shown = { is_ahead: false };

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.view = part(element, ".rw-view");
  }

  isOnShow() {
    return this.element.isConnected && location.pathname === this.#path;
  }

  /**
   * Shows that an answer is on its way.
   * @param {import("./jobs.js").Job} job
   */
  expect(job) {
    if (job.kind === "open") {
      const { id, link, file } = job.opening;
      // The form does not show a saved character yet, so typing in it would change what cannot be seen.
      const isSaved = readSaved(id) !== undefined;
      if (!this.isLive() && this.element.dataset.saves) showLastFigures(this.element, id);
      if (isSaved || link || file) this.markStale(isSaved);
    } else if (isWork(job)) this.markStale();
    else if (!this.isLive()) this.#showBusy();
    if (!this.isLive()) this.element.dispatchEvent(new Event("rulewright:waiting"));
  }

  /** The results shown no longer belong to the answers. */
  markStale(lockForm = false) {
    if (this.isLive()) {
      this.#staleTimer ??= setTimeout(() => this.#hideResults(), PATIENCE_MS);
      return;
    }
    this.#hideResults();
    this.view.inert ||= lockForm;
  }

  markFailed() {
    delete this.element.dataset.live;
    this.#endBusy();
    this.element.dataset.failed = "";
  }

  /**
   * The new headlines, which come before the rest of a reply.
   * @param {string} headlines
   */
  showAhead(headlines) {
    this.shown = { ...this.shown, is_ahead: true };
    keepingPlace(() => mergeOne(part(this.view, ".rw-headlines"), headlines));
    this.element.dispatchEvent(new Event("rulewright:ahead", { bubbles: true }));
  }

  /**
   * False, if the page is not as Python last drew it, and so has to be drawn whole.
   * @param {import("./session.js").Drawing} drawing
   * @param {import("./subject.js").Subject} subject
   * @param {boolean} isCurrent If not, newer input is on its way, and drawing this would wipe it from its box.
   */
  update(drawing, subject, isCurrent) {
    this.#focus = drawing.focus ?? this.#focus;
    if (!isCurrent) return true;
    clearTimeout(this.#staleTimer);
    this.#staleTimer = undefined;
    this.view.inert = false;
    const pressed = document.activeElement;
    const wasPlaying = this.#isPlaying();
    this.shown = { is_ahead: false };
    if (!keepingPlace(() => this.#merge(drawing))) return false;
    // Play and Edit are different pages, so each starts at its top.
    if (wasPlaying !== this.#isPlaying() && this.isLive() && this.element.getBoundingClientRect().top < 0)
      (this.element.matches(".rw-whole-page") ? document.body : this.element).scrollIntoView();
    for (const mark of ["stale", "failed", "lastFigures"]) delete this.element.dataset[mark];
    this.#endBusy();
    this.element.toggleAttribute("data-live", true);
    this.#offerSteps(subject, pressed);
    if (this.#isToReveal) this.#reveal();
    if (this.#focus) moveFocus(document.getElementById(this.#focus));
    this.#focus = null;
    this.#speak(drawing.spoken);
    this.element.dispatchEvent(new Event("rulewright:updated", { bubbles: true }));
    return true;
  }

  revealWhenDrawn() {
    this.#isToReveal = true;
  }

  isLive() {
    return "live" in this.element.dataset;
  }

  #isPlaying() {
    return this.view.querySelector(":scope > .rw-play") !== null;
  }

  #reveal() {
    this.#isToReveal = false;
    const { top } = this.element.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) this.element.scrollIntoView();
  }

  /**
   * @param {import("./subject.js").Subject} subject
   * @param {Element | null} pressed If it is Undo or Redo and has run out of steps, the other takes the focus.
   */
  #offerSteps(subject, pressed) {
    const buttons = /** @type {const} */ (["undo", "redo"]).map((direction) => {
      const button = part(this.element, `[data-tool=${direction}]`);
      const canCancel = direction === "undo" && subject.hasPendingRoll;
      button.toggleAttribute("disabled", !(canCancel || subject.history.can(direction)));
      return button;
    });
    if (buttons.some((button) => button === pressed) && pressed?.matches(":disabled"))
      buttons.find((button) => button !== pressed)?.focus({ preventScroll: true });
  }

  #hideResults() {
    this.element.dataset.stale = "";
    this.#showBusy();
  }

  #showBusy() {
    this.element.dataset.busy = "";
    this.#progress ??= progressNote(this.isLive() ? "Working it out…" : "Starting the calculator…");
    part(this.element, ".rw-notices").prepend(this.#progress);
  }

  #endBusy() {
    delete this.element.dataset.busy;
    this.#progress?.remove();
    this.#progress = undefined;
  }

  /**
   * Whether it worked.
   * @param {import("./session.js").Drawing} drawing
   */
  #merge({ html, patches, headlines, token }) {
    if (!patches) mergeWhole(this.view, html ?? "");
    else if (!mergePatches(this.view, patches)) return false;
    if (headlines) mergeOne(part(this.view, ".rw-headlines"), headlines);
    resetControls(this.view);
    this.shown = { shows: token, is_ahead: false };
    return true;
  }

  /** @param {string} words */
  #speak(words) {
    const isNews = this.#spoken !== undefined && words !== this.#spoken;
    this.#spoken = words;
    if (!isNews) return;
    clearTimeout(this.#speechTimer);
    this.#speechTimer = setTimeout(
      () => part(this.element, "[data-spoken]").replaceChildren(words),
      PAUSE_MS,
    );
  }
}

/**
 * Keeps the control in use where it is on the screen, when what is above it grows or shrinks.
 * @template T
 * @param {() => T} change
 */
function keepingPlace(change) {
  const control = document.activeElement;
  const before = control?.closest("[data-calculator]") && control.getBoundingClientRect().top;
  const result = change();
  if (control?.id && !control.isConnected)
    document.getElementById(control.id)?.focus({ preventScroll: true });
  if (!before || before < 0 || before > innerHeight || !control?.isConnected) return result;
  const after = control.getBoundingClientRect();
  if (after.height > 0 && Math.abs(after.top - before) >= 1) scrollBy(0, after.top - before);
  return result;
}

/** @param {HTMLElement | null} target */
export function moveFocus(target) {
  const control = target?.matches("button, [tabindex]")
    ? target
    : target?.querySelector("summary, input, textarea, button:not([tabindex])");
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  if (target?.closest(".rw-dock")) return; // It is always in view.
  target?.scrollIntoView({
    block: target.matches("[role=heading], .rw-row-button, form") ? "start" : "nearest",
  });
}
