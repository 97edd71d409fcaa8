// Messages about the calculator as a whole. Each topic has at most one.

import { part } from "./parts.js";

/** @typedef {{isBad?: boolean, offer?: [string, () => void], toCopy?: string, isBrief?: boolean}} Extras */

const BRIEF_MS = 4000;

export class Notices {
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.list = part(element, ".rw-notices");
  }

  /**
   * @param {string} topic
   * @param {string} text
   * @param {Extras} [extras]
   */
  show(topic, text, { isBad, offer, toCopy, isBrief } = {}) {
    this.clear(topic);
    const notice = Object.assign(document.createElement("div"), { className: "rw-notice" });
    notice.classList.toggle("rw-is-illegal", Boolean(isBad));
    notice.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (offer) notice.append(this.#button(topic, ...offer));
    notice.append(this.#button(topic, "Close"));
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

  /** @param {string} what */
  notSaved(what) {
    const text = `This ${what} is not being saved: the browser’s storage is full or blocked. Export it, or copy its link.`;
    this.show("storage", text, { isBad: true });
  }

  readingNotKept() {
    this.show(
      "storage",
      "The browser’s storage is full or blocked, so this reading lasts only until you reload.",
    );
  }

  /**
   * @param {string} what
   * @param {() => void} save
   */
  fromLink(what, save) {
    this.show("link", `This ${what} came from a link. Editing it saves your own copy.`, {
      offer: ["Save a copy", save],
    });
  }

  /**
   * @param {string[]} differences
   * @param {() => void} useOwn
   */
  otherReadings(differences, useOwn) {
    const text = `This keeps its own readings, and yours are unchanged. ${differences.join("; ")}`;
    this.show("readings", text, { offer: ["Use mine", useOwn] });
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
