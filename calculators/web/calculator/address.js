// A calculator's part of the address (`#<calculator>=<answers>&<calculator>.saved=<id>`) and of the browser's history.

const RETRY_MS = 1000;
const SAVED = ".saved";

/** @typedef {import("./subject.js").Opening} Opening */

/** @type {Map<string, ReturnType<typeof setTimeout>>} */
const retries = new Map();

function parts() {
  const all = location.hash.slice(1).split("&");
  return all.filter((part) => part.includes("="));
}

/**
 * @param {string} part
 * @param {string[]} ids
 */
function isFor(part, ids, suffix = "") {
  return ids.some((id) => part.startsWith(`${id}${suffix}=`));
}

/**
 * Only this tab's own history has the `entry`, which is how a reload differs from a link.
 * @param {string[]} ids The calculator's id, and then its former ones.
 * @returns {{link?: string, saved?: string, entry?: Opening}}
 */
export function readAddress(ids) {
  clearTimeout(retries.get(ids[0]));
  const link = parts().find((part) => isFor(part, ids));
  const saved = parts()
    .find((part) => isFor(part, ids, SAVED))
    ?.split("=")[1];
  const entry = history.state?.calculators?.[ids[0]];
  const isCurrent = (!link || link === entry?.link) && (!saved || saved === entry?.id);
  return { link, saved, entry: isCurrent && entry?.id ? entry : undefined };
}

/**
 * Tells the history what is being opened, so that a reload before Python has answered finds the same.
 * @param {string[]} ids
 * @param {Opening} entry
 */
export function claimEntry(ids, entry) {
  if (!readAddress(ids).entry) writeEntry(ids, entry, location.href);
}

/**
 * @param {string[]} ids
 * @param {Opening} entry
 * @param {string} url
 */
function writeEntry(ids, entry, url) {
  const calculators = { ...history.state?.calculators, [ids[0]]: entry };
  try {
    history.replaceState({ ...history.state, calculators }, "", url);
  } catch {
    // Browsers ration these changes: some throw, and some ignore them.
  }
}

/**
 * @param {string[]} ids
 * @param {Opening} entry
 * @param {{isStored: boolean, overAnchor: boolean}} how The answers may take the place of an anchor such as `#examples`.
 */
export function writeAddress(ids, entry, how) {
  const url = new URL(location.href);
  const others = parts().filter((part) => !isFor(part, ids) && !isFor(part, ids, SAVED));
  const saved = how.isStored && `${ids[0]}${SAVED}=${entry.id}`;
  if (how.overAnchor || !url.hash || parts().length > 0)
    url.hash = [...others, entry.link, saved].filter(Boolean).join("&");
  clearTimeout(retries.get(ids[0]));
  writeEntry(ids, entry, url.href);
  if (location.href === url.href) return;
  const retry = () => location.pathname === url.pathname && writeAddress(ids, entry, how);
  retries.set(ids[0], setTimeout(retry, RETRY_MS));
}
