// Keeps a copy of Python's memory in the browser, so that a return visit skips starting it.
import { cacheName } from "./release.js";
import { ROOT } from "./root.js";

/** @typedef {{memory: Uint8Array<ArrayBuffer>, games: string[]}} Snapshot */

const CACHE = cacheName("snapshot");

/** @param {string} releaseId */
const addressOf = (releaseId) => new URL(`snapshot-${releaseId}`, ROOT);

/**
 * This release's snapshot, if there is a sound one.
 * @param {string} releaseId
 * @returns {Promise<Snapshot | undefined>}
 */
export async function readSnapshot(releaseId) {
  try {
    const response = await caches.match(addressOf(releaseId), { cacheName: CACHE });
    if (!response) return undefined;
    const memory = new Uint8Array(await response.arrayBuffer());
    // Pyodide checks only the header, and damaged memory could give a wrong number rather than an error.
    if (response.headers.get("checksum") !== checksum(memory)) return undefined;
    return { memory, games: JSON.parse(response.headers.get("games") ?? "") };
  } catch {
    return undefined; // There is no cache storage over plain HTTP, or where the reader has blocked it.
  }
}

/**
 * Replaces any earlier snapshot.
 * @param {string} releaseId
 * @param {Snapshot} snapshot
 */
export async function saveSnapshot(releaseId, { memory, games }) {
  const headers = { checksum: checksum(memory), games: JSON.stringify(games) };
  await discardSnapshot();
  const cache = await caches.open(CACHE);
  await cache.put(addressOf(releaseId), new Response(memory, { headers }));
}

export const discardSnapshot = () => caches.delete(CACHE).catch(() => false);

/**
 * FNV-1a by 32-bit words. It guards against accidents, and is quick enough to run at every start.
 * @param {Uint8Array} memory
 */
function checksum(memory) {
  const words = new Int32Array(memory.buffer);
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < words.length; index++) hash = Math.imul(hash ^ words[index], 0x01000193);
  return String(hash);
}
