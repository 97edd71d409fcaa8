// House rules and readings from someone else. Nothing is stored until the reader has seen what would change.

import { button, element } from "../element.js";
import { site, tab } from "../storage/areas.js";
import { houseSets, inForce, setsFor, unusedName, useBook, useSet } from "../storage/house-rules.js";
import { newId } from "../storage/ids.js";
import { readReadings, writeReadings } from "../storage/readings.js";
import { undo, undoable } from "../storage/undoing.js";
import { addStyleSheet } from "../styles.js";
import { askEditor, NO_ROOM, refusal, waiting } from "./desk.js";

/**
 * @typedef {import("../storage/house-rules.js").HouseSet} HouseSet
 * @typedef {(isTaken: boolean, changes?: Element) => void} OnDone `changes` tells of rules taken unasked.
 * @typedef {{file: string} | {rules?: string, readings?: string} | {table: string}} Source See `house_editor.offers`.
 */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * Offers all that another table plays by, on any page. Once they are taken, the holder offers Undo.
 * @param {HTMLElement} holder
 * @param {import("../storage/house-rules.js").TableRules} rules They may be of any shape: Python checks them.
 * @param {(isTaken: boolean) => void} onDone
 * @param {boolean} [isAgreed] They are taken at once, and the holder says what changed, unless own work would go.
 */
export async function offerRules(holder, rules, onDone, isAgreed = false) {
  const screen = element("div", "rw-house-editor", waiting("Working out what would change…"));
  holder.replaceChildren(screen);
  await addStyleSheet(new URL("editor.css", import.meta.url));
  /** @type {OnDone} */
  const finish = (isTaken, changes) => {
    screen.replaceChildren();
    if (changes)
      screen.append(
        changes,
        button("", "Close", () => screen.replaceChildren()),
      );
    else if (isTaken) drawUndo(screen, rules.game);
    onDone(isTaken);
  };
  await drawOffer(screen, rules.game, { table: JSON.stringify(rules) }, finish, isAgreed);
}

/**
 * @param {HTMLElement} screen
 * @param {string} game
 * @param {Source} source
 * @param {OnDone} onDone
 * @param {boolean} [isAgreed]
 * @returns {Promise<void>}
 */
export async function drawOffer(screen, game, source, onDone, isAgreed = false) {
  const mine = () => ({ house_rules: inForce(game), sets: setsFor(game), readings: readReadings(game) });
  const compared = mine();
  const offer = await askEditor(game, "offer", { source, is_agreed: isAgreed, ...compared });
  if (!screen.isConnected) return;
  const decline = (/** @type {string} */ words, look = "rw-quiet") =>
    button(look, words, () => onDone(false));
  if (offer.refused) return screen.replaceChildren(refusal(offer.refused), decline("Back"));

  if (offer.is_in_force && "table" in source) return onDone(keepReadings(game, offer.readings));

  const failure = element("div", "");
  /**
   * @param {string} look
   * @param {string} words
   * @param {HouseSet | undefined} set
   * @param {string} done What to say of it afterwards.
   */
  const taking = (look, words, set, done) =>
    button(look, words, () => {
      // Another tab has changed them, so the reader must first see what would go now.
      if (JSON.stringify(compared) !== JSON.stringify(mine()))
        return drawOffer(screen, game, source, onDone, isAgreed);
      const receipt = undoable(
        () => (set ? useSet(set) : useBook(game)) && keepReadings(game, offer.readings),
      );
      if (!receipt) return failure.replaceChildren(refusal(NO_ROOM));
      tab.write(`taken:${game}`, { done, receipt });
      return onDone(true, offer.is_agreed ? differences : undefined);
    });

  /** @type {[HouseSet | undefined, HouseSet | undefined]} */
  const [set, own] = [offer.set ?? undefined, compared.sets.find(({ id }) => id === offer.own)];
  const isIdTaken = set && houseSets.readText(set.id) !== undefined;
  const beside = set && {
    ...set,
    ...(isIdTaken && { id: newId(), version_of: set.id }),
    name: unusedName(game, set.name),
  };
  const under = (/** @type {HouseSet | undefined} */ taken) => `You now play under “${taken?.name}”.`;
  let choices;
  if (offer.is_in_force) choices = [decline("Close", "rw-primary")];
  else if (offer.age && set && own) {
    const isOlder = offer.age === "older";
    const replacement = {
      ...set,
      id: own.id,
      version_of: own.version_of,
      name: own.version_of ? own.name : set.name,
    };
    choices = [
      taking(
        isOlder ? "" : "rw-primary",
        "Replace my version",
        replacement,
        `Your version of “${own.name}” is replaced.`,
      ),
      taking("", "Keep both", beside, under(beside)),
    ];
    choices = isOlder ? [decline("Keep mine", "rw-primary"), ...choices] : [...choices, decline("No thanks")];
  } else if (offer.is_new || own) {
    choices = [
      taking("rw-primary", "Use these rules", own ?? beside, under(own ?? beside)),
      decline("No thanks"),
    ];
  } else {
    const kept = set && compared.house_rules;
    const words = kept === compared.house_rules ? "Use these readings" : "Use these rules";
    choices = [
      taking("rw-primary", words, kept, "You now play by the rules that you were sent."),
      decline("No thanks"),
    ];
  }

  const differences = Object.assign(element("div", ""), { innerHTML: offer.html });
  for (const time of differences.querySelectorAll("time"))
    time.textContent = WHEN.format(Number(time.dataset.time));
  screen.replaceChildren(differences, failure, element("p", "rw-house-buttons rw-house-save", ...choices));
  if (offer.is_agreed) choices[0].click();
  else screen.querySelector("h2")?.focus();
}

/**
 * Offers to take back the last rules that this tab took, until it is closed.
 * @param {HTMLElement} holder
 * @param {string} game
 */
export function drawUndo(holder, game) {
  const { done, receipt } = tab.read(`taken:${game}`) ?? {};
  if (!receipt) return;
  /** @param {string} words */
  const finish = (words) => {
    tab.write(`taken:${game}`, undefined);
    holder.replaceChildren(words && element("p", "", words));
  };
  const takeBack = () => {
    const edited = undo(receipt);
    if (!edited) return holder.append(refusal(NO_ROOM));
    // A replaced set that has been edited since stays, so the earlier version comes back beside it.
    const [, text] =
      receipt.find((/** @type {string[]} */ [key]) => key.startsWith("house:") && edited.includes(key)) ?? [];
    if (!text) return finish("That is undone.");
    const earlier = JSON.parse(text);
    const name = unusedName(game, earlier.name);
    return site.write(`house:${newId()}`, { ...earlier, name })
      ? finish(`You have changed them since, so your earlier version is back beside them, as “${name}”.`)
      : holder.append(refusal(NO_ROOM));
  };
  const choices = [button("", "Undo", takeBack), button("rw-quiet", "Close", () => finish(""))];
  holder.replaceChildren(element("p", "rw-house-taken", element("span", "", done), ...choices));
}

/**
 * Whether it worked.
 * @param {string} game
 * @param {Record<string, string>} readings
 */
function keepReadings(game, readings) {
  return JSON.stringify(readings) === JSON.stringify(readReadings(game)) || writeReadings(game, readings);
}
