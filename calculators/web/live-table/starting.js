// Making a table, or opening last week's again.

import { button } from "../element.js";
import { readPlace, tables, writePlace } from "../storage/tables.js";
import { newKeys, newTopic } from "./boxes.js";
import { isRelay } from "./invitation.js";
import { field, form, input, make, warning } from "./pieces.js";
import { hostsOffer, whyUnusable } from "./site.js";

const NO_ROOM = "The browser’s storage is full or blocked, so a table cannot be kept.";

/**
 * Whether it worked.
 * @param {string} relay
 * @param {string} [fight]
 */
export function startTable(relay, fight = "") {
  const [keys, count] = [newKeys(), tables.ids().length];
  const name = count ? `Table ${count + 1}` : "Your table";
  const table = { ...keys, name, door: newTopic(), relay, seats: [], removed: [], fight, playersAct: true };
  return tables.write(keys.key, table) && writePlace({ role: "gm", id: keys.key });
}

/**
 * Opens the GM's table, or makes one. Resolves to what must be shown first, if anything.
 * @param {string | undefined} fight The id of the one that players are to see.
 * @param {() => void} done Told when what was shown is no longer needed.
 */
export async function openTable(fight, done) {
  const last = tables.read(readPlace()?.id ?? "") ?? tables.list()[0];
  const failed = () => make("section", "rw-live", warning(NO_ROOM), button("rw-quiet", "Close", done));
  if (last) {
    const isOpen = tables.write(last.key, { ...last, fight: fight ?? last.fight });
    return isOpen && writePlace({ role: "gm", id: last.key }) ? undefined : failed();
  }
  const { relay } = await hostsOffer().catch(() => ({ relay: "" }));
  if (relay) return startTable("", fight) ? undefined : failed();
  const start = (/** @type {string} */ typed) =>
    startTable(typed, fight) ? done() : asking.append(warning(NO_ROOM));
  const advice =
    "Players’ devices reach yours through a relay, and this site names none. Type the address of an MQTT broker " +
    "that takes WebSocket connections. At home, “rulewright serve --table --network” runs one for you.";
  /** @type {HTMLElement} */
  const asking = make(
    "section",
    "rw-live",
    make("p", "", advice),
    relayForm("Start", undefined, start, button("rw-quiet", "Cancel", done)),
  );
  return asking;
}

/**
 * @param {string} words On its button.
 * @param {string | undefined} relay Nothing, if one must be typed. Empty stands for the site's own.
 * @param {(relay: string) => unknown} chosen
 * @param {HTMLElement[]} otherButtons
 */
export function relayForm(words, relay, chosen, ...otherButtons) {
  const placeholder = relay === undefined ? "wss://relay.example.org/" : "The one that this site names";
  const box = input({
    value: relay ?? "",
    placeholder,
    required: relay === undefined,
    dir: "ltr",
    inputMode: "url",
  });
  Object.assign(box, { autocapitalize: "off", spellcheck: false });
  const problem = Object.assign(make("div", ""), { role: "alert" });
  const submit = () => {
    const typed = box.value.trim();
    const wrong = isRelay(typed) ? whyUnusable(typed) : "A relay’s address begins with wss:// or ws://.";
    const isUsable = !wrong || (!typed && relay !== undefined);
    problem.replaceChildren(isUsable ? "" : warning(wrong));
    if (isUsable) chosen(typed);
  };
  return form(words, submit, [field("Relay", box), problem], otherButtons);
}
