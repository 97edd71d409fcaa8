// The browser's two stores, as this site sees them. Sites may share a host, so each key begins with the site's path.

import { ROOT } from "../runtime/root.js";

/** Of all that is stored here. What has another number is not read. */
export const FORMAT = 1;
/** Begins the key of what can be made again. It gives way when anything else needs the room. */
export const SPARE = "spare:";
const CHANGED = "rulewright:stored";

/** The keys of one store that begin alike. Nothing here throws, though storage may be full or blocked. */
export class Area {
  /**
   * @param {"localStorage" | "sessionStorage"} store
   * @param {string} prefix
   */
  constructor(store, prefix) {
    this.store = store;
    this.prefix = prefix;
  }

  /** What follows `start` in each key that begins with it. */
  keys(start = "") {
    const whole = this.prefix + start;
    const keys = attempt(() => Object.keys(globalThis[this.store])) ?? [];
    return keys.filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
  }

  /** @param {string} key */
  readText(key) {
    return attempt(() => globalThis[this.store].getItem(this.prefix + key)) ?? undefined;
  }

  /**
   * Whether it worked.
   * @param {string} key
   * @param {string | undefined} text Nothing, to remove the key.
   * @returns {boolean}
   */
  writeText(key, text) {
    if (text === this.readText(key)) return true;
    try {
      if (text === undefined) globalThis[this.store].removeItem(this.prefix + key);
      else globalThis[this.store].setItem(this.prefix + key, text);
    } catch {
      const spare = key.startsWith(SPARE) ? [] : this.keys(SPARE);
      const isRoomMade = spare.length > 0 && spare.every((rest) => this.writeText(SPARE + rest, undefined));
      return isRoomMade && this.writeText(key, text);
    }
    if (this.store === "localStorage" && !key.startsWith(SPARE)) announceChange();
    return true;
  }

  /** @param {string} key */
  read(key) {
    const stored = parse(this.readText(key));
    return stored?.format === FORMAT ? stored : undefined;
  }

  /**
   * @param {string} key
   * @param {object | undefined} fields
   */
  write(key, fields) {
    return this.writeText(key, fields && JSON.stringify({ format: FORMAT, ...fields }));
  }
}

/** An area that holds in memory, for as long as the page lasts, what the browser will not take. */
export class ForgivingArea extends Area {
  /** @type {Map<string, string>} */
  #unstored = new Map();

  keys(start = "") {
    const held = [...this.#unstored.keys()].filter((key) => key.startsWith(start));
    return [...new Set([...super.keys(start), ...held.map((key) => key.slice(start.length))])];
  }

  /** @param {string} key */
  readText(key) {
    return this.#unstored.get(key) ?? super.readText(key);
  }

  /**
   * @param {string} key
   * @param {string | undefined} text
   */
  writeText(key, text) {
    this.#unstored.delete(key);
    const isStored = super.writeText(key, text);
    if (!isStored && text !== undefined) this.#unstored.set(key, text);
    return isStored;
  }
}

/** What every site on the host can see. The first release kept everything here, with no site's path. */
export const host = new Area("localStorage", "rulewright:");
export const site = new Area("localStorage", `rulewright:${ROOT.pathname}:`);
/** Lasts through a reload, until the tab is closed. */
export const tab = new ForgivingArea("sessionStorage", site.prefix);

let isAnnounced = false;

/** Many writes in one go are announced once, so that a list of them is not drawn again for each. */
export function announceChange() {
  if (isAnnounced) return;
  isAnnounced = true;
  setTimeout(() => {
    isAnnounced = false;
    dispatchEvent(new Event(CHANGED));
  });
}

/**
 * @param {() => void} action Run after a change by this tab or another.
 * @param {AbortSignal} [signal]
 */
export function onStorageChange(action, signal) {
  for (const event of ["storage", "pageshow", CHANGED]) addEventListener(event, action, { signal });
}

/**
 * Nothing, if the text is missing or damaged.
 * @param {string | undefined} text
 */
export function parse(text) {
  // Most keys that an edit asks for are missing, and an exception for each would be felt.
  return text === undefined ? undefined : (attempt(() => JSON.parse(text)) ?? undefined);
}

/** @param {unknown} value In milliseconds since 1970. */
export function isDate(value) {
  return typeof value === "number" && !Number.isNaN(new Date(value).getTime());
}

/**
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
