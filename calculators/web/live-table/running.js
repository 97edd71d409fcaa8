// What the GM does to a fight for the table's sake: bringing the players in, and choosing what they know.

import { submitToSaved } from "../calculator/saved-commands.js";
import { button } from "../element.js";
import { newId } from "../storage/ids.js";
import { readSaved } from "../storage/saved.js";
import { readCopy, seatId } from "./copies.js";
import { buttons, fold, keyed, make, named, select, toggle } from "./pieces.js";
import { askAbout } from "./site.js";

/** @typedef {import("../storage/tables.js").Table["seats"]} Seats */

/**
 * Each character that the fight can take and that has not joined. One that is refused does not keep the rest out.
 * @param {import("../calculator/session.js").Session} session
 * @param {Seats} seats
 */
export async function bringTableIn(session, seats) {
  await session.settled();
  const fight = readSaved(session.openId);
  if (!fight) return;
  /** @type {Partial<import("./shown-fight.js").Choices>} */
  const { openings = [] } = await askAbout("choices", fight);
  const gesture = newId();
  const left = [];
  for (const { key } of seats) {
    const saved = readSaved(readCopy(key)?.id ?? "");
    if (!saved || openings.some(({ joined }) => joined.includes(saved.id))) continue;
    const opening = openings.find(({ takes }) => takes.includes(saved.document.calculator));
    const edit = opening && ["take", opening.list, "document", JSON.stringify(saved.document), saved.id];
    const { refused } = edit
      ? await askAbout("apply", fight, { edits: [edit] })
      : { refused: "Add them by hand." };
    if (edit && !refused) session.edit(edit, gesture);
    else left.push(`${saved.document.name} was not brought in. ${refused}`);
  }
  await session.settled();
  if (left.length) session.notices.show("table", left.join(" "), { isBad: true });
  else session.notices.clear("table");
}

/**
 * @param {string} fight Its id.
 * @param {Partial<import("./shown-fight.js").Choices> | undefined} choices
 * @param {Seats} seats
 */
export function drawReveals(fight, choices, seats) {
  if (!choices?.rows?.length || !choices.lines) return [];
  /** @param {Record<string, unknown>} answers */
  const note = (answers) => submitToSaved(fight, [{ id: newId(), do: "fill", answers }]);
  const players = [["", "The GM"], ...seats.map(({ key, name }) => [seatId(key), name])];
  const rows = choices.rows.map(({ row, name, seat, is_open, is_hidden }) => {
    const player = Object.assign(select(players, seat), { ariaLabel: `Who plays ${name}` });
    player.onchange = () => note({ [`${row}.#seat`]: player.value });
    const figures = toggle("Figures", is_open, (isOn) => note({ [`${row}.#shown`]: isOn }));
    figures.querySelector("input")?.setAttribute("aria-label", `Figures of ${name}`);
    const controls = is_hidden ? make("small", "", "hidden") : buttons(figures, seats.length > 0 && player);
    return keyed(row, make("li", "", make("span", "rw-live-who", named(name)), controls));
  });
  const lines = choices.lines.map(({ id, text, seen }) => {
    const tell = (/** @type {boolean} */ isTold) => () =>
      note({ "#lines": { ...choices.told, [id]: isTold } });
    const about = seen === text ? "Players see this." : seen ? `Players see: ${seen}` : "Private.";
    const offered = [
      seen !== text && button("rw-quiet", "Reveal", tell(true), `Reveal: ${text}`),
      seen && button("rw-quiet", "Withhold", tell(false), `Withhold: ${text}`),
    ];
    return keyed(
      id,
      make(
        "li",
        "",
        make("span", "rw-live-who is-wide", text, " ", make("small", "", about)),
        buttons(offered),
      ),
    );
  });
  return [fold("What players know", make("ul", "rw-live-people", rows, lines))];
}
