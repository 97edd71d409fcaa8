// The switches on a game's page of rulings. They need no Python.

import { fetchOnce } from "../runtime/release.js";
import { ROOT } from "../runtime/root.js";
import { onStorageChange } from "../storage/areas.js";
import { inForce } from "../storage/house-rules.js";
import { readingsInLink, readReadings, writeReadings } from "../storage/readings.js";
import { Notices } from "./notices.js";

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export function mountReadings(element, signal) {
  const game = element.dataset.readings ?? "";
  const notices = new Notices(element);
  const options = [...element.querySelectorAll("input")];
  /** @type {Record<string, string>} */
  const defaults = {};

  /** @param {HTMLInputElement} option */
  function choose({ dataset, value }) {
    const readings = { ...readReadings(game), [dataset.reading ?? ""]: value };
    if (!writeReadings(game, readings)) notices.readingNotKept();
  }

  /** @param {HTMLInputElement} option */
  function isDefault({ dataset, value }) {
    const bySet = inForce(game)?.changes[`readings/${dataset.reading}`];
    const isOffered = options.some(
      (other) => other.dataset.reading === dataset.reading && other.value === bySet,
    );
    return value === (isOffered ? bySet : defaults[dataset.reading ?? ""]);
  }

  function draw() {
    const chosen = readReadings(game);
    for (const option of options) if (isDefault(option)) option.checked = true;
    for (const option of options)
      if (chosen[option.dataset.reading ?? ""] === option.value) option.checked = true;
  }

  async function copyLink() {
    const chosen = options
      .filter(({ checked }) => checked)
      .map(({ dataset, value }) => [dataset.reading, value]);
    const { href } = new URL(`${game}/house-rules/#${readingsInLink(Object.fromEntries(chosen))}`, ROOT);
    try {
      await navigator.clipboard.writeText(href);
      notices.show(
        "link",
        "The link is copied. Whoever opens it sees what would change, and is asked first.",
      );
    } catch {
      notices.show("link", "Copy the link from this box.", { toCopy: href });
    }
  }

  element.querySelector("[data-tool=share]")?.addEventListener("click", copyLink);
  options.filter((option) => option.checked && !option.defaultChecked).forEach(choose);
  element.addEventListener("change", ({ target }) => choose(/** @type {HTMLInputElement} */ (target)));
  onStorageChange(draw, signal);
  // The page may have been made under readings that the reader later gives up.
  fetchOnce(`assets/rulewright/readings/${game}.json`).then(
    (built) => Object.assign(defaults, built),
    console.info,
  );
  draw();
}
