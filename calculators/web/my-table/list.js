// The reader's characters, parties and fights, the last changed first.

import "../double-taps.js";
import { button, element } from "../element.js";
import { site } from "../storage/areas.js";
import { membersOf, parties, partyName } from "../storage/parties.js";
import { belongsTo, listSaved, savedName } from "../storage/saved.js";
import { addStyleSheet } from "../styles.js";
import { PartyForm } from "./party-form.js";

/** Are shown at first, and with them the latest of each kind. */
const FEW = 4;
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/**
 * @typedef {{game: string, gameName: string, ids: string[], saves: string, href: string, joins: boolean, isFight: boolean}} Saver
 * @typedef {object} Tile
 * @property {string} id
 * @property {string} name
 * @property {string} kind
 * @property {Saver} saver
 * @property {number} [updated]
 * @property {string} [note]
 * @property {string} [href] A party has none.
 */

/**
 * Gives the function that draws it.
 * @param {HTMLElement} section
 * @param {Saver[]} savers The calculators that save.
 */
export async function mountList(section, savers) {
  await addStyleSheet(new URL("my-table.css", import.meta.url));
  const heading = Object.assign(element("h2", "", "My table"), { tabIndex: -1 });
  const [list, tools] = [element("ul", "rw-things"), element("div", "rw-table-tools")];
  const form = new PartyForm(savers, () => heading.focus({ preventScroll: true }));
  const namesGames = new Set(savers.map(({ game }) => game)).size > 1;
  section.replaceChildren(heading, list, tools, form.element);
  const tableStarter = button("rw-quiet", "Start a table", () => {});
  tableStarter.dataset.startTable = ""; // main.js listens for it.
  let [showsAll, drawn] = [false, ""];

  function draw() {
    const all = tilesFor(savers);
    const isLatest = (/** @type {Tile} */ tile) =>
      all.find(({ saver, kind }) => saver === tile.saver && kind === tile.kind) === tile;
    const shown = all.filter((tile, at) => showsAll || at < FEW || isLatest(tile));
    const signature = JSON.stringify([showsAll, all]);
    if (signature === drawn) return;
    drawn = signature;
    const hadFocus = list.contains(document.activeElement) || tools.contains(document.activeElement);
    list.replaceChildren(...shown.map((tile) => element("li", "", tileElement(tile, namesGames, form))));
    const joiners = all.filter(({ href, saver }) => href && saver.joins).map(({ saver }) => saver);
    const partyGames = new Map(joiners.map(({ game, gameName }) => [game, gameName]));
    tools.replaceChildren(
      ...(shown.length < all.length ? [button("rw-quiet", `Show all ${all.length}`, showAll)] : []),
      ...[...partyGames].map(([game, name]) =>
        button("rw-quiet", partyGames.size > 1 ? `New ${name} party` : "New party", () => form.openNew(game)),
      ),
      tableStarter,
      Object.assign(element("a", "rw-button rw-quiet", "Backup"), { href: "#backup" }),
    );
    section.hidden &&= all.length + site.keys("table:").length === 0;
    if (hadFocus) heading.focus({ preventScroll: true });
  }

  function showAll() {
    showsAll = true;
    draw();
  }

  return draw;
}

/**
 * @param {Saver[]} savers
 * @returns {Tile[]}
 */
function tilesFor(savers) {
  const documents = listSaved().saved.flatMap((saved) => {
    const { id, updated } = saved;
    const saver = savers.find((one) => belongsTo(saved, one));
    if (!saver) return [];
    const href = `${saver.href}#${saver.ids[0]}.saved=${id}`;
    return { id, name: savedName(saved, saver.saves), kind: saver.saves, saver, updated, href };
  });
  const groups = parties.list().flatMap((party) => {
    const { id, updated } = party;
    const saver = savers.find(({ game }) => game === party.game);
    const [present, all] = [membersOf(party).length, party.members.length];
    const note = present < all ? `${all - present} deleted` : undefined;
    return saver ? { id, name: partyName(party), kind: "party", saver, updated, note } : [];
  });
  return [...documents, ...groups].sort((one, other) => (other.updated ?? 0) - (one.updated ?? 0));
}

/**
 * @param {Tile} tile
 * @param {boolean} namesGame
 * @param {PartyForm} form
 */
function tileElement({ id, name, kind, saver, updated, note, href }, namesGame, form) {
  const isToday = new Date(updated ?? 0).toDateString() === new Date().toDateString();
  const when = updated !== undefined && (isToday ? TIME : DAY).format(updated);
  const about = [namesGame ? `${saver.gameName} ${kind}` : kind, note ?? when].filter(Boolean).join(" · ");
  const parts = [Object.assign(element("b", "", name), { dir: "auto" }), " ", element("small", "", about)];
  return href
    ? Object.assign(element("a", "rw-thing", ...parts), { href })
    : Object.assign(element("button", "rw-thing", ...parts), {
        type: "button",
        onclick: () => form.open(id),
      });
}
