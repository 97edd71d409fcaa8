// What the browser keeps: saved characters, a key each so that tabs cannot overwrite each other's, and readings.

const SAVED = "rulewright:saved:";
const READINGS = "rulewright:readings:";
const CHANGED = "rulewright:stored";

/**
 * @typedef {{game: string, calculator: string, name?: string}} SavedDocument
 * @typedef {{document: SavedDocument, pinned: boolean, updated: number}} Saved
 */

/** Readings that could not be stored, which last as long as the page. @type {Map<string, Record<string, string>>} */
const unstored = new Map();

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Whether it worked: storage may be full or blocked.
 * @param {string} key
 * @param {object | null} value
 */
function write(key, value) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  } finally {
    setTimeout(() => dispatchEvent(new Event(CHANGED)));
  }
}

/**
 * @param {() => void} action Run after a change by this tab or another.
 * @param {AbortSignal} signal
 */
export function onStorageChange(action, signal) {
  for (const event of ["storage", "pageshow", CHANGED]) addEventListener(event, action, { signal });
}

export function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/**
 * @param {string | undefined} id
 * @returns {Saved | undefined}
 */
export function readSaved(id) {
  const saved = id && read(SAVED + id);
  return saved?.document ? saved : undefined;
}

/**
 * @param {string} id
 * @param {Saved | null} saved
 */
export function writeSaved(id, saved) {
  return write(SAVED + id, saved);
}

/**
 * The last edited first.
 * @param {string} game
 * @param {string[]} calculators
 */
export function listSaved(game, calculators) {
  return storedKeys()
    .filter((key) => key.startsWith(SAVED))
    .map((key) => key.slice(SAVED.length))
    .flatMap((id) => {
      const saved = readSaved(id);
      return saved ? [{ ...saved, id }] : [];
    })
    .filter(({ document }) => document.game === game && calculators.includes(document.calculator))
    .sort((one, other) => other.updated - one.updated);
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/**
 * @param {string} game
 * @returns {Record<string, string>}
 */
export function readReadings(game) {
  const stored = unstored.get(game) ?? read(READINGS + game) ?? {};
  return Object.fromEntries(Object.entries(stored).map(([ruling, reading]) => [ruling, String(reading)]));
}

/**
 * @param {string} game
 * @param {string} ruling
 * @param {string} reading
 */
export function writeReading(game, ruling, reading) {
  const readings = { ...readReadings(game), [ruling]: reading };
  const isStored = write(READINGS + game, readings);
  if (isStored) unstored.delete(game);
  else unstored.set(game, readings);
  return isStored;
}
