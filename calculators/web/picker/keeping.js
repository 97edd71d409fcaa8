// Keeping a row for later fights, and deleting one that is kept.

import { differences } from "../backup/comparing.js";
import { GameWords } from "../backup/game-words.js";
import { unequal } from "../calculator/difference.js";
import { newId } from "../storage/ids.js";
import { keptRows } from "../storage/kept.js";
import { undo, undoable } from "../storage/undoing.js";

/** @typedef {import("../calculator/session.js").Session} Session */

/**
 * @param {Session} session
 * @param {string[]} lists The id of some rows, and its former ones.
 */
export function keptFor({ calculator: { game, ids } }, lists) {
  return keptRows
    .list()
    .filter((kept) => kept.game === game && ids.includes(kept.calculator) && lists.includes(kept.list));
}

/**
 * One of the same name with other figures stays, unless the reader says to replace it.
 * @param {Session} session
 * @param {{list: string, name: string, answers: object}} row
 */
export function keep(session, row) {
  const { calculator, notices } = session;
  const others = keptFor(session, [row.list]);
  const same = others.find(({ answers }) => !unequal(answers, row.answers));
  if (same) return notices.show("kept", `“${same.name}” is already kept.`, { isBrief: true });

  const record = { game: calculator.game, calculator: calculator.ids[0], ...row };
  let name = row.name;
  for (let number = 2; others.some((other) => other.name === name); number++)
    name = `${row.name} (${number})`;
  const id = newId();
  if (!keptRows.write(id, { ...record, name })) return notices.noRoomFor(`“${name}”`);

  const earlier = others.find((other) => other.name === row.name);
  if (!earlier)
    return notices.show("kept", `“${name}” is kept. You will find it under Add.`, { isBrief: true });
  const replace = () => {
    const receipt = undoable(() => keptRows.write(earlier.id, record) && keptRows.writeText(id, undefined));
    if (!receipt) return notices.noRoomFor(`“${name}”`);
    notices.show("kept", `The other “${row.name}” is replaced.`, {
      offer: ["Undo replace", () => undo(receipt)],
    });
  };
  const differing = [...differences(earlier.answers, row.answers, new GameWords(calculator.game))];
  const older = differing.map(([label, was]) => `${label} ${was || "blank"}`).join("; ");
  notices.show("kept", `Kept as “${name}”, since you have an older “${row.name}”, with ${older}.`, {
    offer: ["Replace the other", replace],
  });
}

/**
 * @param {Session} session
 * @param {{id: string, name: string}} kept
 */
export function deleteKept({ notices }, { id, name }) {
  const text = keptRows.readText(id);
  keptRows.writeText(id, undefined);
  const bringBack = () => keptRows.writeText(id, text) || notices.noRoomFor(`“${name}”`);
  notices.show(`deleted ${id}`, `Deleted “${name}”.`, { offer: ["Undo delete", bringBack] });
}
