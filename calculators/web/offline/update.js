// Moves an open page, and any saved copy, to a new release.
import { fetchFile } from "../runtime/release.js";
import { contents } from "./deploys.js";
import { CAN_SAVE, render, whySavingFailed } from "./parts.js";
import { saveCopy, savedRelease } from "./saved-copy.js";

const MARKUP = `
  <p role="status"></p>
  <button type="button" data-action="reload">Reload</button>
  <button type="button" data-action="later">Later</button>`;

const offer = Object.assign(document.createElement("aside"), { className: "rw-update" });
offer.setAttribute("aria-label", "Update");
offer.dataset.update = "";

/** @type {string | undefined} */
let offered;

/**
 * Offers each release once.
 * @param {string} releaseId
 */
export async function offerReload(releaseId) {
  if (offered === releaseId) return;
  offered = releaseId;
  if (offer.isConnected) return;
  document.body.append(offer);
  const part = await render(offer, MARKUP);
  const status = part("[role=status]");
  status.textContent = "This site has been updated. Your saved characters will be kept.";
  part("[data-action=later]").onclick = () => offer.remove();
  part("[data-action=reload]").onclick = async () => {
    try {
      await updateCopy(status);
      await reloadAfresh();
    } catch (error) {
      status.textContent = `${whySavingFailed(error)} The copy that you saved still works.`;
    }
  };
}

/** @param {HTMLElement} status */
async function updateCopy(status) {
  if (!CAN_SAVE || !(await savedRelease().catch(() => undefined))) return;
  await saveCopy((done, total) => {
    // In tens, so that a screen reader is not flooded.
    const text = `Updating your offline copy: ${Math.floor((10 * done) / total) * 10}%`;
    if (status.textContent !== text) status.textContent = text;
  });
}

/** A plain reload renews only the page, and would take scripts and indexes from the HTTP cache. */
export async function reloadAfresh() {
  const { sizes } = await contents().catch(() => ({ sizes: {} }));
  const code = Object.keys(sizes).filter((address) =>
    /^assets\/rulewright\/(?!python\/).*\.(js|css)$/.test(address),
  );
  const data = performance.getEntriesByType("resource").filter(({ name }) => /\.(json|xml)$/.test(name));
  const addresses = new Set([...code, ...data.map(({ name }) => name)]);
  await Promise.allSettled(
    [...addresses].map(async (address) => (await fetchFile(address, { cache: "no-cache" })).blob()),
  );
  location.reload();
}
