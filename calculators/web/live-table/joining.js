// What a player sees on opening an invitation. Nothing is sent to the relay until they press Join.

import { button } from "../element.js";
import { visit } from "../navigation.js";
import { belongsTo, listSaved, savedName } from "../storage/saved.js";
import { seats, tables, writePlace } from "../storage/tables.js";
import { newKeys } from "./boxes.js";
import { tidyName } from "./door.js";
import { readInvitation } from "./invitation.js";
import { NAME_LENGTH } from "./limits.js";
import { field, form, input, make, select, warning } from "./pieces.js";
import { hostsOffer, whyUnusable } from "./site.js";

/**
 * @param {string} fragment
 * @param {() => void} done Told when the player has joined, or will not.
 */
export async function joinForm(fragment, done) {
  const title = make("h2", "", "A seat at the table");
  /** @param {string} why */
  const refusal = (why) => make("section", "rw-live", title, warning(why), button("rw-quiet", "Close", done));
  const invitation = readInvitation(fragment);
  if ("refused" in invitation) return refusal(invitation.refused);
  if (tables.read(invitation.gm))
    return refusal("This is your own table. Players open this link on their own devices.");
  const relay = invitation.relay || (await hostsOffer().catch(() => undefined))?.relay;
  if (!relay) return refusal("This site names no relay now. Ask the GM whether the table is running.");
  if (whyUnusable(relay)) return refusal(whyUnusable(relay));

  const earlier = seats.read(invitation.gm);
  const characters = savedCharacters();
  const name = input({
    value: earlier?.name ?? "",
    required: true,
    maxLength: NAME_LENGTH,
    pattern: ".*\\S.*",
  });
  // Nothing is shown to the GM by default, unless there is only one to choose.
  const first = earlier?.character ?? (characters.length === 1 ? characters[0].id : "");
  const character = select([["", "None"], ...characters.map(({ id, name }) => [id, name])], first);
  const join = () => {
    const seat = { follows: {}, ...(earlier ?? newKeys()), ...invitation };
    const isKept = seats.write(seat.gm, { ...seat, name: tidyName(name.value), character: character.value });
    if (!isKept || !writePlace({ role: "player", id: seat.gm }))
      return section.append(
        warning("The browser’s storage is full or blocked, so your seat cannot be kept."),
      );
    done();
    const chosen = characters.find(({ id }) => id === character.value);
    if (chosen) visit(chosen.address);
  };
  const { protocol, host } = new URL(relay);
  const fields = [
    field("Your name", name),
    characters.length > 0
      ? field("Character", character)
      : make(
          "p",
          "rw-live-help",
          "You have no saved character here. You can make or import one after joining.",
        ),
    make("p", "", "This table uses the relay ", make("b", "", `${protocol}//${host}`), "."),
    make(
      "p",
      "rw-live-help",
      "The relay cannot read what it carries. The GM sees your name and your character.",
    ),
  ];
  /** @type {HTMLElement} */
  const section = make(
    "section",
    "rw-live",
    title,
    form("Join", join, fields, [button("rw-quiet", "Cancel", done)]),
  );
  return section;
}

function savedCharacters() {
  /** @type {import("../my-table/list.js").Saver[]} */
  const savers = JSON.parse(document.querySelector("[data-my-table]")?.getAttribute("data-my-table") ?? "[]");
  return listSaved().saved.flatMap((saved) => {
    const saver = savers.find((one) => !one.isFight && belongsTo(saved, one));
    if (!saver) return [];
    const name = savedName(saved, saver.saves);
    const isOneGame = savers.every(({ game }) => game === saver.game);
    const address = new URL(`${saver.href}#${saver.ids[0]}.saved=${saved.id}`, location.href).href;
    return { id: saved.id, name: isOneGame ? name : `${name} (${saver.gameName})`, address };
  });
}
