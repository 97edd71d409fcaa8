// Keeps the files of a few editions of each game. It is IndexedDB, since plain HTTP has no cache storage.
// It may be full, blocked or cleared, which costs only the time to make the files again.

import { cacheName } from "../runtime/release.js";

const EDITIONS_KEPT = 4;
/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @param {[game: string, stamp: string, address: string]} key
 * @returns {Promise<string | undefined>}
 */
export function readFile(key) {
  return inStore("readonly", (store) => store.get(key));
}

/**
 * Whether it worked. The game's oldest editions make way.
 * @param {string} game
 * @param {string} stamp
 * @param {Record<string, string>} files By address.
 */
export async function writeFiles(game, stamp, files) {
  const written = await inStore("readwrite", (store) => {
    for (const [address, text] of Object.entries(files)) store.put(text, [game, stamp, address]);
    const listed = store.get(game);
    listed.onsuccess = () => {
      const stamps = [...new Set([stamp, ...(listed.result ?? [])])];
      for (const old of stamps.splice(EDITIONS_KEPT))
        store.delete(IDBKeyRange.bound([game, old], [game, old, []]));
      store.put(stamps, game);
    };
    return store.count(game);
  });
  return written !== undefined;
}

/**
 * The result of the request that `use` gives, once all is done. Nothing, if anything failed.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<any>}
 */
async function inStore(mode, use) {
  try {
    database ??= new Promise((resolve, reject) => {
      const opening = indexedDB.open(cacheName("editions"));
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = reject;
    });
    const transaction = (await database).transaction("files", mode);
    const request = use(transaction.objectStore("files"));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return request.result;
  } catch {
    database = undefined;
    return undefined;
  }
}
