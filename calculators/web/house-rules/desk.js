// The parts of the House rules page that the editor's scripts share, and their way to Python.

import { part } from "../calculator/parts.js";
import { button, element } from "../element.js";
import { ask } from "../runtime/client.js";
import { progressNote } from "../runtime/progress.js";
import { FORMAT } from "../storage/areas.js";
import { inForce, setsFor, unusedName, useSet } from "../storage/house-rules.js";
import { newId } from "../storage/ids.js";

/** @typedef {import("../storage/house-rules.js").HouseSet} HouseSet */

export const NO_ROOM = "That is not saved: the browser’s storage is full or blocked.";

/**
 * Puts a request to `rulewright.house_editor.bridge`. A failure comes back as a refusal.
 * @param {string} game
 * @param {string} op
 * @param {object} request
 */
export async function askEditor(game, op, request) {
  try {
    return await ask(game, { op, game, ...request }, true);
  } catch (error) {
    console.info(error);
    return { refused: "The editor could not answer. Check your connection, then try again." };
  }
}

export class Desk {
  #blankId = newId();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.game = root.dataset.houseEditor ?? "";
    this.home = part(root, "[data-home]");
    this.screen = part(root, "[data-screen]");
    this.notice = part(root, "[data-notice]");
  }

  /** The set in force, or else the one that a first change will start. */
  get set() {
    return inForce(this.game) ?? this.blankSet();
  }

  /** @returns {HouseSet} */
  blankSet() {
    const name = unusedName(this.game, `Our ${this.root.dataset.name}`);
    return { format: FORMAT, id: this.#blankId, game: this.game, name, changes: {} };
  }

  /**
   * Stores a set that the reader has made or changed, dated now, and puts it in force. Says whether that worked.
   * @param {HouseSet} set
   */
  save(set) {
    const stored = setsFor(this.game).find(({ id }) => id === set.id);
    // Later than what it grew from, even if that was dated by a clock that runs fast.
    const edited = Math.max(Date.now(), (stored?.edited ?? 0) + 1);
    return this.use({ ...set, edited, version_of: stored?.version_of });
  }

  /**
   * Puts a set in force as it is. Says whether that worked.
   * @param {HouseSet} set
   */
  use(set) {
    const isStored = useSet(set);
    if (isStored) this.#blankId = newId();
    else this.say(NO_ROOM);
    return isStored;
  }

  /**
   * @param {string} op
   * @param {object} [request]
   */
  ask(op, request = {}) {
    return askEditor(this.game, op, { house_rules: this.set, ...request });
  }

  /**
   * @param {string} words
   * @param {Node[]} more
   */
  say(words, ...more) {
    const close = button("rw-quiet", "Close", () => this.notice.replaceChildren());
    this.notice.replaceChildren(element("div", "rw-house-notice", element("p", "", words), ...more, close));
  }

  /**
   * In the home's place. The next one takes it out of the page, which is how a late answer is known.
   * @returns {HTMLElement}
   */
  openScreen() {
    const screen = element("div", "", waiting("Opening…"));
    this.screen.replaceChildren(screen);
    [this.home.hidden, this.screen.hidden] = [true, false];
    scrollTo(0, 0);
    return screen;
  }

  closeScreen() {
    location.replace("#_top");
  }
}

/** @param {string} words */
export function waiting(words) {
  return Object.assign(element("p", "rw-house-waiting", progressNote(words)), { role: "status" });
}

/** @param {string} words */
export function refusal(words) {
  return Object.assign(element("p", "rw-house-refusal", words), { role: "alert" });
}

export function backLink() {
  return Object.assign(element("a", "rw-button rw-quiet", "Back"), { href: "#_top" });
}
