// Messages about the calculator as a whole. Each topic has at most one.

import { element } from "../element.js";
import { downloadRecord } from "./files.js";
import { part } from "./parts.js";

/** @typedef {{isBad?: boolean, offer?: [string, () => void], close?: string, toCopy?: string, isBrief?: boolean}} Extras */

const BRIEF_MS = 4000;

export class Notices {
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.list = part(element, ".rw-notices");
    // Where notices stay at the top of the screen, the bar with Undo stays below them.
    const measure = () => element.style.setProperty("--rw-notices", `${this.list.offsetHeight}px`);
    new ResizeObserver(() => requestAnimationFrame(measure)).observe(this.list);
  }

  /**
   * @param {string} topic
   * @param {string} text
   * @param {Extras} [extras]
   */
  show(topic, text, { isBad, offer, close = "Close", toCopy, isBrief } = {}) {
    this.clear(topic);
    const notice = Object.assign(document.createElement("div"), { className: "rw-notice" });
    notice.classList.toggle("rw-is-illegal", Boolean(isBad));
    notice.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (offer) notice.append(this.#button(topic, ...offer));
    notice.append(this.#button(topic, close));
    this.list.append(notice);
    this.#shown.set(topic, notice);
    if (isBrief) setTimeout(() => notice.remove(), BRIEF_MS);
    if (!toCopy) return;
    const box = Object.assign(document.createElement("textarea"), {
      value: toCopy,
      readOnly: true,
      ariaLabel: text,
    });
    notice.append(box);
    box.select();
  }

  /** @param {string} topic */
  clear(topic) {
    this.#shown.get(topic)?.remove();
    this.#shown.delete(topic);
  }

  /** @param {() => void} retry */
  failed(retry) {
    const text = "The calculator could not start, so it cannot answer. What you have entered is kept.";
    this.show("failure", text, { isBad: true, offer: ["Retry", retry] });
  }

  /** @param {() => void} retry */
  stalled(retry) {
    if (this.#shown.has("failure")) return;
    const text =
      "The calculator is slow to start: its download may have stalled. What you have entered is kept.";
    this.show("failure", text, { offer: ["Retry", retry] });
  }

  /** @param {string} what */
  notSaved(what) {
    const text = `This ${what} is not being saved: the browser’s storage is full or blocked. Export it, or delete another to make room.`;
    this.show("storage", text, { isBad: true });
  }

  /**
   * @param {string} what
   * @param {() => void} discard
   */
  askToDiscard(what, discard) {
    const text = `Your last changes to this ${what} are not saved. Export it, or delete another to make room. Go on without them?`;
    this.show("discard", text, { isBad: true, offer: ["Discard changes", discard], close: "Stay here" });
    part(this.list, ".rw-notice:last-child button:last-of-type").focus();
  }

  /** @param {string} what */
  noRoomFor(what) {
    this.show("room", `There is no room for ${what}: the browser’s storage is full or blocked.`, {
      isBad: true,
    });
  }

  /** @param {string} name */
  notShared(name) {
    const text = `That change could not be saved to the sheet of “${name}”. The browser’s storage may be full.`;
    this.show(`shared ${name}`, text, { isBad: true });
  }

  readingNotKept() {
    this.show(
      "reading",
      "The browser’s storage is full or blocked, so this reading lasts only until you reload.",
    );
  }

  /** @param {string} what */
  notFound(what) {
    this.show("missing", `That ${what} is not saved in this browser.`, { isBad: true });
  }

  /**
   * @param {string} reason
   * @param {string} [saved] The id of the record that would not open.
   */
  refused(reason, saved) {
    this.show("refusal", reason, {
      isBad: true,
      offer: saved ? ["Download", () => downloadRecord(saved)] : undefined,
    });
  }

  /** @param {import("./undo.js").Direction} direction */
  stepSkipped(direction) {
    const done = direction === "undo" ? "undone" : "redone";
    this.show(
      "step",
      `That step cannot be ${done}: the same thing has since been changed elsewhere, and stays as it is.`,
    );
  }

  /**
   * Says what is to be said of what is open, and withdraws what no longer holds.
   * @param {import("./session.js").Session} session
   * @param {import("./session.js").Drawing} drawing
   * @param {boolean} isNew Whether it has just been opened.
   */
  describe(session, { warnings, differences, keeps_house_rules, house_link }, isNew) {
    const { subject, calculator } = session;
    if (!subject.isUnsaved) for (const topic of ["storage", "discard"]) this.clear(topic);
    if (!subject.isBlank) this.clear("missing");
    if (!subject.isCopy) this.clear("link");
    else if (isNew && calculator.saves) {
      const text = `This ${calculator.saves} came from a link, and is a copy. Editing it saves it as your own.`;
      this.show("link", text, { offer: ["Save a copy", () => session.add({ kind: "save" })] });
    }
    if (!subject.pinned) this.clear("readings");
    else if (isNew) {
      const text = `This keeps its own ${keeps_house_rules ? "rules" : "readings"}, and yours are unchanged. ${differences.join("; ")}`;
      this.show("readings", text, { offer: ["Use mine", () => session.add({ kind: "unpin" })] });
      if (house_link) {
        const link = Object.assign(element("a", "rw-button", "See what differs"), {
          href: calculator.root + house_link,
        });
        this.#shown.get("readings")?.querySelector("p")?.after(link);
      }
    }
    if (isNew && warnings.length > 0) this.show("opening", warnings.join(" "));
  }

  /**
   * @param {string} topic
   * @param {string} words
   * @param {() => void} [action]
   */
  #button(topic, words, action) {
    const className = action ? "rw-button" : "rw-button rw-slight";
    const onclick = () => {
      this.clear(topic);
      action?.();
    };
    return Object.assign(document.createElement("button"), {
      type: "button",
      className,
      textContent: words,
      onclick,
    });
  }
}
