// Puts the table on the page. It is fetched only by a browser that is at a table, or is about to be.

import { onSession } from "../calculator/arrival.js";
import "../double-taps.js";
import { onEveryPage } from "../navigation.js";
import { ROOT } from "../runtime/root.js";
import { revisionOf } from "../storage/saved.js";
import { readPlace, seats, tables } from "../storage/tables.js";
import { addStyleSheet } from "../styles.js";
import { GmPanel } from "./gm-panel.js";
import { joinForm } from "./joining.js";
import { PlayerPanel } from "./player-panel.js";
import { openTable } from "./starting.js";
import { gmShowing, keepPlace, readStatus, update } from "./tabs.js";

/** @typedef {import("../calculator/session.js").Session} Session */

/** @type {GmPanel | PlayerPanel | undefined} */
let panel;
let panelFor = "";
let shownPath = location.pathname;
/** The page for which the panel was last folded or opened. */
let foldedFor = "";
/** A form that stands in the panel's place. @type {HTMLElement | undefined} */
let asking;
/** Of the character or the fight that this page is about. @type {Session | undefined} */
let session;

await addStyleSheet(new URL("live-table.css", import.meta.url));
keepPlace(draw);
onSession((opened) => {
  if (!opened.calculator.saves || !opened.screen.element.matches(".rw-whole-page")) return;
  session = opened;
  opened.audienceOf = (id) => gmShowing(id) && ((parts) => gmShowing(id)?.showAhead(parts, opened.settled()));
  draw();
});
onEveryPage(arrive);
addEventListener("hashchange", arrive);

/** What the button Start a table does, in a fight or on My table. */
export async function start() {
  const fight = session?.screen.element.hasAttribute("data-fight") ? session : undefined;
  fight?.add({ kind: "save" });
  const shown = await openTable(fight?.openId, opened);
  if (shown) ask(shown);
  else opened();
}

function opened() {
  ask(undefined);
  update();
  panel?.arrive(true);
  panel?.element.scrollIntoView();
}

async function arrive() {
  shownPath = location.pathname;
  if (!location.hash.startsWith("#table=")) return ask(asking?.isConnected ? asking : undefined);
  const done = () => {
    history.replaceState(history.state, "", location.pathname);
    ask(undefined);
  };
  ask(await joinForm(location.hash, done));
}

/** @param {HTMLElement | undefined} form */
function ask(form) {
  const isNew = form !== asking;
  if (isNew) asking?.remove();
  asking = form;
  draw();
  if (!isNew || !form) return;
  form.scrollIntoView();
  form.querySelector("input")?.focus({ preventScroll: true });
}

function draw() {
  const place = readPlace();
  const table = place?.role === "gm" ? tables.read(place.id) : undefined;
  const seat = place?.role === "player" ? seats.read(place.id) : undefined;
  const wanted = (table ?? seat)?.key ?? "";
  if (wanted !== panelFor) {
    panel?.element.remove();
    panel = table ? new GmPanel(table, draw) : seat && new PlayerPanel(seat);
    [panelFor, foldedFor] = [wanted, ""];
  }
  if (!session?.screen.element.isConnected) session = undefined;
  const isFight = session?.screen.element.hasAttribute("data-fight");
  const shown = asking ?? panel?.element;
  if (asking) panel?.element.remove();
  const page = document.querySelector(".md-content__inner");
  // House rules replace a page's content too, and the panel must not fold then.
  if (shown && !shown.isConnected) page?.prepend(shown);
  if (panel && foldedFor !== shownPath) {
    foldedFor = shownPath;
    const isSheet = Boolean(document.querySelector(".rw-whole-page[data-saves]:not([data-fight])"));
    panel.arrive(shownPath === ROOT.pathname || (isSheet && panel instanceof PlayerPanel));
  }
  page?.classList.toggle("rw-beside-table", Boolean(seat && !asking && session && !isFight));
  const status = readStatus() ?? {};
  if (panel instanceof GmPanel) panel.draw(status, isFight ? session : undefined);
  else panel?.draw(status, session && !isFight && revisionOf(session.openId) ? session.openId : undefined);
}
