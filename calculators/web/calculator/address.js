// A calculator's part of the address (`#<calculator>=<answers>&…`) and of the browser's history.

const RETRY_MS = 1000;

/**
 * What a link does not say. Only this tab's own history has it, which is how a reload differs from a link.
 * @typedef {{link?: string, saved?: string, pinned: boolean, state: object}} Entry
 */

/** @type {Map<string, ReturnType<typeof setTimeout>>} */
const retries = new Map();

function links() {
  const parts = location.hash.slice(1).split("&");
  return parts.filter((part) => part.includes("="));
}

/**
 * @param {string} link
 * @param {string[]} ids
 */
function isFor(link, ids) {
  return ids.includes(link.split("=")[0]);
}

/**
 * @param {string[]} ids The calculator's id, and then its former ones.
 * @returns {{link?: string, entry?: Entry}}
 */
export function readAddress(ids) {
  clearTimeout(retries.get(ids[0]));
  const link = links().find((link) => isFor(link, ids));
  const entry = history.state?.calculators?.[ids[0]];
  return !link || link === entry?.link ? { link, entry } : { link };
}

/**
 * @param {string[]} ids
 * @param {Entry} entry
 * @param {boolean} overAnchor Whether the answers may take the place of an anchor such as `#examples`.
 */
export function writeAddress(ids, entry, overAnchor) {
  const url = new URL(location.href);
  const others = links().filter((link) => !isFor(link, ids));
  if (overAnchor || !url.hash || links().length > 0)
    url.hash = [...others, entry.link].filter(Boolean).join("&");
  const calculators = { ...history.state?.calculators, [ids[0]]: entry };
  clearTimeout(retries.get(ids[0]));
  try {
    history.replaceState({ ...history.state, calculators }, "", url);
  } catch {
    // Browsers ration these changes: some throw, and some ignore them.
  }
  if (location.href === url.href) return;
  const retry = () => location.pathname === url.pathname && writeAddress(ids, entry, overAnchor);
  retries.set(ids[0], setTimeout(retry, RETRY_MS));
}
