// Serves the copy that "Save for offline" made; saved-copy.js writes it. Registered only once there is one.
// A classic script without imports, since some browsers have no module service workers.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = new URL(worker.registration.scope);
const COPIES = `rulewright ${SCOPE.pathname} copy `;
const RELEASE_URL = new URL("assets/rulewright/release.json", SCOPE);
const MISSING_URL = new URL("404.html", SCOPE);
const ON_THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"].includes(SCOPE.hostname);

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { method, url, cache } = event.request;
  if (method === "GET" && url.startsWith(SCOPE.href) && cache !== "no-store") {
    event.respondWith(respond(event.request));
  }
});

/** @param {Request} request */
async function respond(request) {
  if (request.mode === "navigate" && ON_THIS_MACHINE) await giveWayToServe();
  const copy = await newestCopy();
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  const saved = await copy?.match(address, { ignoreVary: true });
  if (saved) return saved;
  if (await copy?.match(`${address}/`, { ignoreVary: true })) {
    return Response.redirect(request.url.replace(address, `${address}/`));
  }
  const missing = request.mode === "navigate" && (await copy?.match(MISSING_URL, { ignoreVary: true }));
  if (!missing) return fetch(request);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return fetch(request).catch(() => new Response(missing.body, { status: 404, headers }));
}

async function copyNames() {
  return (await caches.keys()).filter((name) => name.startsWith(COPIES));
}

/** A copy's release file is written last, so one without it is unfinished. */
async function newestCopy() {
  for (const cacheName of (await copyNames()).reverse()) {
    if (await caches.match(RELEASE_URL, { cacheName, ignoreVary: true })) return caches.open(cacheName);
  }
  return undefined;
}

/** `rulewright serve` may now have the port from which a built site was once saved. */
async function giveWayToServe() {
  const release = await fetch(RELEASE_URL, { cache: "no-store" })
    .then((response) => response.json())
    .catch(() => undefined);
  if (!release?.live) return;
  await Promise.all((await copyNames()).map((name) => caches.delete(name)));
  await worker.registration.unregister();
}
