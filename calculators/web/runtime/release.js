import { ROOT } from "./root.js";

/**
 * One build of the site, as `rulewright.runtime.release` describes it.
 * @typedef {object} Release
 * @property {string} id
 * @property {boolean} live Whether `rulewright serve` is serving it.
 * @property {number} bytes The size of a saved copy.
 * @property {{pyodide: string, library: string, engine: string, editor: string, abi: string, bytes: number}} python
 * @property {Record<string, string>} integrity The hash of each game's rules, by address.
 */

export const RELEASE = "assets/rulewright/release.json";

/**
 * Fetches one of the site's files, and fails on an error status too.
 * @param {string} address Relative to the site's root.
 * @param {RequestInit} [options] With `cache: "no-store"` it bypasses the copy saved for offline.
 */
export async function fetchFile(address, options) {
  const response = await fetch(new URL(address, ROOT), options);
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return response;
}

/**
 * The release that this browser is being served: the saved one, or else the server's.
 * @returns {Promise<Release>}
 */
export const servedRelease = async () => (await fetchFile(RELEASE, { cache: "no-cache" })).json();

/**
 * The name of one of this site's caches. Several sites may share an origin.
 * @param {string} purpose
 */
export const cacheName = (purpose) => `rulewright ${ROOT.pathname} ${purpose}`;

/** @type {Map<string, Promise<any>>} */
const requests = new Map();

/**
 * Fetches one of the site's JSON files once, or again after a failure.
 * @param {string} address From the site's root.
 */
export function fetchOnce(address) {
  const request = requests.get(address) ?? fetchFile(address).then((reply) => reply.json());
  requests.set(address, request);
  request.catch(() => requests.delete(address));
  return request;
}
