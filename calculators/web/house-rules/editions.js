// An edition is a game's pages, search cards, dice and lists under the reader's house rules and readings. Python
// makes the file that is wanted first and the rest in quiet moments, once for each version of the rules and the site.

import { releaseStampOf } from "../offline/deploys.js";
import { ask } from "../runtime/client.js";
import { fetchOnce, servedRelease } from "../runtime/release.js";
import { inForce, setAside } from "../storage/house-rules.js";
import { fingerprint } from "../storage/ids.js";
import { readReadings } from "../storage/readings.js";
import { readFile, writeFiles } from "./edition-store.js";

/** For how long the reader must have left the page alone before Python is given other work. */
const QUIET_MS = 1200;
/** No file has this address. It holds the edition's `state`. */
const STATE = "?";

/** Each game's latest. @type {Map<string, {rules: string, edition: Promise<Edition | undefined>}>} */
const latest = new Map();
let lastTouched = performance.now();
for (const type of ["pointerdown", "keydown", "input"])
  addEventListener(type, () => (lastTouched = performance.now()), { capture: true, passive: true });

export async function quietMoment() {
  const left = () => lastTouched + QUIET_MS - performance.now();
  while (left() > 0) await new Promise((resolve) => setTimeout(resolve, left()));
}

class Edition {
  /** `aside` lists the changes that would break the game; `notApplied` counts all that are left out. */
  state = { aside: /** @type {string[]} */ ([]), notApplied: 0, isWhole: false };
  /** Files that the browser would not keep. @type {Map<string, string>} */
  #unstored = new Map();
  /** @type {Promise<void> | undefined} */
  #making;
  #isAwaited = false;

  /**
   * @param {string} game
   * @param {string} stamp Stands for all that it is made from.
   * @param {{house_rules: object | undefined, readings: Record<string, string>}} rules
   * @param {string} madeUnder The stored rules, as `rulesOf` gives them.
   */
  constructor(game, stamp, rules, madeUnder) {
    this.game = game;
    this.stamp = stamp;
    this.rules = rules;
    this.madeUnder = madeUnder;
  }

  get isInForce() {
    return this.madeUnder === rulesOf(this.game);
  }

  /**
   * Nothing if it has no such file.
   * @param {string} address From the site's root.
   * @returns {Promise<string | undefined>}
   */
  async file(address) {
    const kept = await this.kept(address);
    if (kept !== undefined || (this.state.isWhole && !address.endsWith(".json"))) return kept;
    const { files } = await this.#ask({ wanted: address });
    if (Object.hasOwn(files, address) || !address.endsWith(".json")) return files[address];
    // Dice are gathered from all the pages.
    [this.#isAwaited, this.state.isWhole] = [true, false];
    await this.complete();
    return this.kept(address);
  }

  /** @param {string} address */
  async kept(address) {
    return this.#unstored.get(address) ?? readFile([this.game, this.stamp, address]);
  }

  /** Makes every file that is not yet made, unless other rules come into force first. */
  complete() {
    this.#making ??= this.#makeAll().finally(() => (this.#making = undefined));
    return this.#making;
  }

  async #makeAll() {
    for (let start = 0; !this.state.isWhole; ) {
      if (!this.#isAwaited) await quietMoment();
      if (!this.isInForce) return;
      start = (await this.#ask({ start })).next;
    }
  }

  /** @param {{wanted: string} | {start: number}} what */
  async #ask(what) {
    const { game, stamp, rules } = this;
    const pictures = (await fetchOnce("assets/rulewright/picture-sizes.json"))[game] ?? {};
    const reply = await ask(game, { op: "files", game, ...rules, pictures, ...what }, true);
    if (reply.refused) throw new Error(reply.refused);
    const isWhole = this.state.isWhole || reply.next === null;
    const state = { aside: reply.aside, notApplied: reply.not_applied, isWhole };
    // What is stored must not claim files that only this page has.
    const stored = JSON.stringify({ ...state, isWhole: isWhole && this.#unstored.size === 0 });
    if (!(await writeFiles(game, stamp, { ...reply.files, [STATE]: stored })))
      for (const [address, text] of Object.entries(reply.files)) this.#unstored.set(address, text);
    this.state = state;
    return reply;
  }
}

/**
 * Nothing if the site's own files hold, as when every reading is the default.
 * @param {string} game
 */
export function editionInForce(game) {
  let job = latest.get(game);
  if (job?.rules !== rulesOf(game)) {
    job = { rules: rulesOf(game), edition: openEdition(game) };
    job.edition.catch(() => latest.delete(game));
    latest.set(game, job);
  }
  return job.edition;
}

/**
 * A file under the rules that are in force when it is ready. Nothing if the site's own file holds.
 * @param {string} game
 * @param {string} address From the site's root.
 * @returns {Promise<string | undefined>}
 */
export async function ownFile(game, address) {
  const rules = rulesOf(game);
  const edition = await editionInForce(game);
  const text = await edition?.file(address);
  if (rules !== rulesOf(game)) return ownFile(game, address);
  setAside.set(game, edition?.state.aside ?? []);
  edition?.complete().catch(console.info);
  return text;
}

/** @param {string} game */
function rulesOf(game) {
  return JSON.stringify([inForce(game), readReadings(game)]);
}

/** @param {string} game */
async function openEdition(game) {
  const [set, chosen, madeUnder] = [inForce(game), Object.entries(readReadings(game)), rulesOf(game)];
  const defaults =
    set || chosen.length === 0 ? {} : await fetchOnce(`assets/rulewright/readings/${game}.json`);
  const readings = Object.fromEntries(
    chosen.filter(([ruling, reading]) => defaults[ruling] !== reading).sort(),
  );
  if (!set && Object.keys(readings).length === 0) return undefined;
  const release = releaseStampOf(document) ?? (await servedRelease()).id;
  const stamp = fingerprint(JSON.stringify([release, set?.name, set?.changes, readings]));
  const edition = new Edition(game, stamp, { house_rules: set, readings }, madeUnder);
  const state = await edition.kept(STATE);
  if (state) edition.state = JSON.parse(state);
  return edition;
}
