// The whole site in the browser's cache storage, one cache a release. service-worker.js reads it.
import { cacheName, fetchFile, RELEASE } from "../runtime/release.js";
import { ROOT } from "../runtime/root.js";
import { contents, latestRelease, releaseStampOf } from "./deploys.js";

/** @typedef {import("../runtime/release.js").Release} Release */

const COPIES = cacheName("copy ");
const RELEASE_URL = new URL(RELEASE, ROOT);
const DOWNLOADS_AT_ONCE = 6;

// Leaving fails every download. What has come by then is kept, for the next page to go on from.
let isLeaving = false;
for (const type of ["pagehide", "pageshow"]) {
  addEventListener(type, () => {
    isLeaving = type === "pagehide";
  });
}

const copyNames = async () => (await caches.keys()).filter((name) => name.startsWith(COPIES));

/**
 * The release of which there is a finished copy, if any.
 * @returns {Promise<Release | undefined>}
 */
export async function savedRelease() {
  for (const cacheName of (await copyNames()).reverse()) {
    const release = await caches.match(RELEASE_URL, { cacheName });
    if (release) return release.json();
  }
  return undefined;
}

/** Whether a first copy was begun by a page that has since been closed, or by another tab. */
export async function isUnfinished() {
  return (await copyNames()).length > 0 && !(await savedRelease());
}

/**
 * Saves the server's release. The earlier copy stays in use until this one is whole.
 * @param {(done: number, total: number) => void} showProgress In bytes.
 */
export function saveCopy(showProgress) {
  return navigator.locks.request(COPIES, async () => {
    const release = await latestRelease();
    const name = COPIES + release.id;
    if ((await savedRelease())?.id !== release.id) {
      try {
        await fill(await caches.open(name), release, showProgress);
      } catch (error) {
        if (!isLeaving) await caches.delete(name);
        throw error;
      }
    }
    await navigator.serviceWorker.register(new URL("service-worker.js", ROOT));
    await navigator.serviceWorker.ready;
    await deleteCopies((other) => other !== name);
  });
}

export function removeCopy() {
  return navigator.locks.request(COPIES, async () => {
    await deleteCopies(() => true);
    const registration = await navigator.serviceWorker.getRegistration(ROOT);
    if (registration?.scope === ROOT.href) await registration.unregister();
  });
}

/** @param {(name: string) => boolean} which */
async function deleteCopies(which) {
  await Promise.all((await copyNames()).filter(which).map((name) => caches.delete(name)));
}

/**
 * @param {Cache} cache
 * @param {Release} release
 * @param {(done: number, total: number) => void} showProgress
 */
async function fill(cache, release, showProgress) {
  const { sizes, unchanging } = await contents();
  const queue = Object.keys(sizes);
  let done = 0;
  /** @param {string} address */
  const save = async (address) => {
    const url = new URL(address, ROOT);
    if (!(await cache.match(url))) {
      const kept = address.startsWith(unchanging) && (await caches.match(url));
      await cache.put(url, kept || (await download(address, release)));
    }
    done += sizes[address];
    showProgress(done, release.bytes);
  };
  const drain = async () => {
    try {
      for (let address = queue.pop(); address !== undefined; address = queue.pop()) await save(address);
    } finally {
      queue.length = 0; // One failure stops the others.
    }
  };
  const drains = Array.from({ length: DOWNLOADS_AT_ONCE }, drain);
  // All must stop before a failure is reported, or a late one would show progress over the message.
  await Promise.allSettled(drains);
  await Promise.all(drains);
  await saveTheme(cache);
  if ((await latestRelease()).id !== release.id)
    throw new Error("The site changed while it was being saved.");
  await cache.put(RELEASE_URL, Response.json(release));
}

/**
 * Refuses pages and rules of another release, which a host may still hand out just after a deploy.
 * @param {string} address
 * @param {Release} release
 */
async function download(address, release) {
  const response = await fetchFile(address, { cache: "no-store", integrity: release.integrity[address] });
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    const stamp = releaseStampOf(new DOMParser().parseFromString(await response.clone().text(), "text/html"));
    if (stamp && stamp !== release.id) throw new Error(`${address} is from another release.`);
  }
  return response;
}

/**
 * An exported site is built by a theme whose files its list cannot name, so take those that its home page
 * links to, those that this page has asked for, and its page for an unknown address.
 * @param {Cache} cache
 */
async function saveTheme(cache) {
  const home = new DOMParser().parseFromString((await (await cache.match(ROOT))?.text()) ?? "", "text/html");
  const linked = [...home.querySelectorAll("script[src], link[rel=stylesheet], link[rel=icon], img")].map(
    (element) => element.getAttribute("src") ?? element.getAttribute("href") ?? "",
  );
  const asked = performance.getEntriesByType("resource").map(({ name }) => name);
  for (const address of new Set([...linked, ...asked, "404.html"])) {
    const url = new URL(address.replace(/[?#].*/, ""), ROOT);
    const isOurs = url.href.startsWith(new URL("assets/rulewright/", ROOT).href);
    if (!url.href.startsWith(ROOT.href) || isOurs || (await cache.match(url))) continue;
    const response = await fetch(url, { cache: "no-store" });
    if (response.ok) await cache.put(url, response);
  }
}
