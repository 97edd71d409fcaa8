// The list under the search box, and moving through it.

import { gameIdIn } from "../runtime/root.js";
import { Finder } from "./finder.js";
import { hitOption } from "./hit.js";

const MOST_SHOWN = 30;

export class Results {
  #input;
  #list;
  #status;
  #finder;
  #selected = 0;

  /**
   * @param {Finder} finder
   * @param {HTMLInputElement} input
   * @param {HTMLElement} list
   * @param {HTMLElement} status
   */
  constructor(finder, input, list, status) {
    this.#finder = finder;
    this.#input = input;
    this.#list = list;
    this.#status = status;
  }

  /**
   * @param {HTMLInputElement} input
   * @param {HTMLElement} list
   * @param {HTMLElement} status
   */
  static async load(input, list, status) {
    return new Results(await Finder.load(), input, list, status);
  }

  /** Lists the hits for whatever is in the box now. */
  update() {
    const query = this.#input.value.trim();
    const hits = this.#finder.find(query, gameIdIn(location.href));
    const options = best(hits).map((hit) => hitOption(hit, query));
    for (const [at, option] of options.entries()) option.id = `rw-hit-${at}`;
    this.#list.replaceChildren(...options);
    this.#list.hidden = !options.length;
    this.#list.scrollTop = 0;
    this.#input.ariaExpanded = String(options.length > 0);
    this.#status.textContent = describe(query, hits.length);
    this.#select(0);
  }

  /** @param {number} step */
  move(step) {
    const count = this.#list.children.length;
    if (count) this.#select((this.#selected + step + count) % count)?.scrollIntoView({ block: "nearest" });
  }

  /** Clicks the link, so that the theme can navigate without reloading the page. */
  follow() {
    this.#list.querySelectorAll("a")[this.#selected]?.click();
  }

  /** @param {number} at */
  #select(at) {
    this.#list.children.item(this.#selected)?.setAttribute("aria-selected", "false");
    this.#selected = at;
    const option = this.#list.children.item(at);
    option?.setAttribute("aria-selected", "true");
    if (option) this.#input.setAttribute("aria-activedescendant", option.id);
    else this.#input.removeAttribute("aria-activedescendant");
    return option;
  }
}

/**
 * The manual follows every game, so the last few places are kept for it.
 * @param {import("./finder.js").Hit[]} hits
 */
function best(hits) {
  const shown = hits.slice(0, MOST_SHOWN);
  const manual = shown.some(({ deck }) => !deck.id) ? [] : hits.filter(({ deck }) => !deck.id).slice(0, 3);
  return [...shown.slice(0, MOST_SHOWN - manual.length), ...manual];
}

/**
 * @param {string} query
 * @param {number} count
 */
function describe(query, count) {
  if (!query) return "Type a name, an abbreviation or a few words of a rule.";
  if (!count) return `Nothing found for “${query}”.`;
  if (count > MOST_SHOWN) return `The best ${MOST_SHOWN} of ${count} results`;
  return count === 1 ? "1 result" : `${count} results`;
}
