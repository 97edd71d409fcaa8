// Brings a game's House rules page to life. Its address says which screen shows.

import "../double-taps.js";
import { part } from "../calculator/parts.js";
import { fold } from "../names.js";
import { onStorageChange } from "../storage/areas.js";
import { addStyleSheet } from "../styles.js";
import { Desk } from "./desk.js";
import { editionInForce } from "./editions.js";
import { openForm } from "./form.js";
import { Home } from "./home.js";

let page = new AbortController();

export async function mount() {
  const desk = new Desk(part(document.body, "[data-house-editor]"));
  page.abort();
  page = new AbortController();
  const { signal } = page;
  await addStyleSheet(new URL("editor.css", import.meta.url));
  desk.root.querySelector(".rw-unready")?.remove();
  const home = new Home(desk);

  const follow = () => {
    if (!desk.root.isConnected) return;
    const address = new URLSearchParams(location.hash.slice(1));
    const target = address.get("change");
    const sent = [...address].filter(([key]) => ["rules", "readings"].includes(key));
    if (target !== null || sent.length > 0) desk.notice.replaceChildren();
    if (target !== null) return openForm(desk, target);
    if (sent.length > 0) return home.offer(Object.fromEntries(sent));
    desk.screen.replaceChildren();
    [desk.home.hidden, desk.screen.hidden] = [false, true];
    home.draw();
    editionInForce(desk.game)
      .then((edition) => edition?.complete())
      .catch(console.info);
  };

  addEventListener("hashchange", follow, { signal });
  onStorageChange(() => desk.root.isConnected && !desk.home.hidden && home.draw(), signal);
  desk.root.addEventListener("input", ({ target }) => narrow(/** @type {HTMLInputElement} */ (target)));
  desk.root.toggleAttribute("data-ready", true);
  follow();
}

/** @param {HTMLInputElement} box */
function narrow(box) {
  if (!box.matches("[data-find]")) return;
  const words = fold(box.value).split(/\s+/);
  for (const item of box.closest("[data-findable]")?.querySelectorAll("li") ?? []) {
    const text = fold(item.textContent ?? "");
    item.hidden = !words.every((word) => text.includes(word));
  }
}
