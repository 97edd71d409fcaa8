// The list is fetched only for a reader who has something, and the backup's scripts only when they are asked for.

import { host, onStorageChange, site, tab } from "../storage/areas.js";

/** @param {Document} page */
export function mount(page) {
  const section = page.querySelector("[data-my-table]");
  const backup = page.querySelector("[data-backup]");
  if (!(section instanceof HTMLElement && backup instanceof HTMLElement) || "live" in section.dataset) return;
  section.dataset.live = "";
  /** @type {import("./list.js").Saver[]} */
  const savers = JSON.parse(section.dataset.myTable ?? "");
  const games = savers.map(({ game }) => game);
  listenToBackup(backup, games);

  const leaving = new AbortController();
  /** @type {Promise<() => void> | undefined} */
  let listing;
  const draw = () => {
    if (!section.isConnected) return leaving.abort();
    const hasKeys = site.keys("table:").length + site.keys("seat:").length > 0;
    backup.querySelector("[data-with-keys]")?.toggleAttribute("hidden", !hasKeys);
    if (hasKeys || site.keys("saved:").length + site.keys("party:").length + host.keys("saved:").length > 0)
      listing ??= import("./list.js").then(({ mountList }) => mountList(section, savers));
    listing?.then((redraw) => redraw(), console.warn);
  };
  // Another tab's restore is heard as one event for each record.
  let timer = 0;
  onStorageChange(() => {
    clearTimeout(timer);
    timer = window.setTimeout(draw);
  }, leaving.signal);
  draw();
}

/**
 * @param {HTMLElement} backup
 * @param {string[]} games
 */
function listenToBackup(backup, games) {
  const chooser = /** @type {HTMLInputElement} */ (backup.querySelector("input"));
  const status = /** @type {HTMLElement} */ (backup.querySelector("[role=status]"));
  /** @param {(buttons: typeof import("../backup/buttons.js")) => unknown} action */
  const run = (action) =>
    import("../backup/buttons.js").then(action, () =>
      status.replaceChildren("That could not be loaded. Reload, and try again."),
    );
  const keys = /** @type {HTMLInputElement} */ (backup.querySelector("[data-with-keys] input"));
  backup
    .querySelector("[data-back-up]")
    ?.addEventListener("click", () => run((it) => it.backUp(status, keys.checked)));
  backup.querySelector("[data-restore]")?.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    if (file) run((it) => it.restore(status, file, Number(backup.dataset.largestFile), games));
    chooser.value = "";
  });
  if (tab.readText("restored")) run((it) => it.showLastRestore(status, games));
}
