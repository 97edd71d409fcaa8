// Runs on every page: makes the site installable and notices deploys. The rest is loaded when it is needed.
import { servedRelease } from "../runtime/release.js";
import { ROOT } from "../runtime/root.js";
import { latestRelease, releaseStampOf } from "./deploys.js";

const CHECK_EVERY_MS = 5 * 60 * 1000;

const firstStamp = releaseStampOf(document);
/** The release whose scripts are running. */
const ownRelease = Promise.resolve(firstStamp ?? servedRelease().then(({ id }) => id, ignore));

addEventListener("online", checkForDeploy);
addEventListener("rulewright:runtime-failed", checkForDeploy);
document.addEventListener("visibilitychange", checkForDeploy);
setInterval(checkForDeploy, CHECK_EVERY_MS);

// Chromium sends a link's download past the service worker, so offline it would fail. A script's request goes through.
addEventListener("click", async (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[download]") : null;
  if (!(link instanceof HTMLAnchorElement && link.href.startsWith(ROOT.href)) || event.defaultPrevented)
    return;
  if (!navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const { downloadFile } = await import("../download.js");
  const response = await fetch(link.href).catch(ignore);
  if (response?.ok) downloadFile(link.download, await response.blob());
  else location.assign(link.href);
});

/**
 * Call it for each page, since instant navigation replaces the content and the head.
 * @param {Document} page
 */
export function mountOffline(page) {
  addLink(page, "manifest", "manifest.webmanifest");
  addLink(page, "apple-touch-icon", "assets/rulewright/offline/icon-192.png");
  const stamp = releaseStampOf(page);
  if (stamp && stamp !== firstStamp) {
    // Instant navigation has brought a page of another release. The reader has only just come, and loses nothing.
    import("./update.js").then(({ reloadAfresh }) => reloadAfresh());
    return;
  }
  checkForDeploy();
  const panel = page.querySelector("[data-offline]");
  if (panel) import("./panel.js").then(({ mountPanel }) => mountPanel(panel), ignore);
}

async function checkForDeploy() {
  if (document.hidden) return;
  const [own, latest] = await Promise.all([ownRelease, latestRelease().catch(ignore)]);
  if (own && latest && !latest.live && latest.id !== own)
    (await import("./update.js")).offerReload(latest.id);
}

/** Being offline is no fault. */
function ignore() {
  return undefined;
}

/**
 * @param {Document} page
 * @param {string} rel
 * @param {string} address
 */
function addLink(page, rel, address) {
  if (page.querySelector(`link[rel=${rel}]`)) return;
  page.head.append(Object.assign(page.createElement("link"), { rel, href: new URL(address, ROOT).href }));
}
