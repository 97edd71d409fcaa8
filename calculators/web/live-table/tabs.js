// Of a browser's tabs, one is connected to the table: the one that was last used. The browser's own locks are not
// there over plain HTTP. It stores how the table stands, and every tab draws that.

import { ForgivingArea, onStorageChange, site } from "../storage/areas.js";
import { readPlace, seats, tables } from "../storage/tables.js";
import { Gm } from "./gm.js";
import { TICK_MS } from "./limits.js";
import { Player } from "./player.js";
import { hostsOffer } from "./site.js";

const CLAIM = "table-tab";
const STATUS = "table-status";
/** What has failed, such as starting Python, is tried again. */
const RETRY_MS = 3 * TICK_MS;

const statuses = new ForgivingArea(site.store, site.prefix);
/** Nothing, unless this tab is the one. */
let run = 0;
/** @type {Gm | Player | undefined} */
let running;
/** Stands for the table and the relay that `running` is for, or is about to be. */
let runningFor = "";
let isUpdateDue = false;
let isLeaving = false;
let redraw = () => {};

/** How the table that this browser is at stands, if that is known yet. */
export function readStatus() {
  const status = statuses.read(STATUS);
  return status && status.id === readPlace()?.id ? status : undefined;
}

/** @param {() => void} draw Told whenever the table may have changed. */
export function keepPlace(draw) {
  redraw = draw;
  const claimIfFree = () => run || claim();
  for (const event of ["pointerdown", "keydown", "focus", "pageshow"]) addEventListener(event, claimIfFree);
  document.addEventListener("visibilitychange", () => document.hidden || claimIfFree());
  addEventListener("pageshow", () => {
    isLeaving = false;
  });
  addEventListener("pagehide", () => {
    isLeaving = true;
    if (run) site.write(CLAIM, { run, hasGone: true });
    standDown();
  });
  onStorageChange(update);
  setInterval(update, RETRY_MS);
  if (document.hidden) update();
  else claim();
}

/** Connects this tab, in place of any other tab or device that has these keys. */
export function claim() {
  const earlier = Math.max(site.read(CLAIM)?.run ?? 0, running?.replacedBy ?? 0);
  standDown();
  // By the clock, so that it still rises on a new device. Two tabs that claim at once draw different ones.
  run = Math.max(earlier + 1, Date.now() * 1000) + Math.floor(Math.random() * 1000);
  site.write(CLAIM, { run });
  update();
}

function standDown() {
  running?.close();
  [run, running, runningFor] = [0, undefined, ""];
}

/** Call it after changing the table in storage, if the wait for the browser's own event would be felt. */
export function update() {
  const claimed = site.read(CLAIM);
  if (run && claimed?.run > run) standDown();
  if (run && claimed?.run < run) site.write(CLAIM, { run });
  if (!run && (!claimed || claimed.hasGone) && !isLeaving) return claim();
  if (run) followPlace();
  if (running) {
    running.update();
    statuses.write(STATUS, { id: readPlace()?.id, ...running.status() });
  }
  redraw();
}

/**
 * The GM's end of the table, if this tab runs it and players see that fight.
 * @param {string} fight
 */
export function gmShowing(fight) {
  return running instanceof Gm && running.host.table.fight === fight ? running : undefined;
}

function updateSoon() {
  if (isUpdateDue) return;
  isUpdateDue = true;
  queueMicrotask(() => {
    isUpdateDue = false;
    update();
  });
}

async function followPlace() {
  const place = readPlace();
  const table = place?.role === "gm" ? tables.read(place.id) : undefined;
  const seat = place?.role === "player" ? seats.read(place.id) : undefined;
  const record = table ?? seat;
  const wanted = record ? JSON.stringify([run, record.key, record.relay, seat?.door, seat?.name]) : "";
  if (wanted === runningFor) return;
  running?.close();
  [running, runningFor] = [undefined, wanted];
  if (!record) return void statuses.write(STATUS, undefined);
  const relay = record.relay || (await hostsOffer().catch(() => undefined))?.relay;
  if (wanted !== runningFor) return;
  if (!relay) {
    const { seen } = readStatus() ?? {};
    statuses.write(STATUS, { id: place?.id, hasNoRelay: true, standing: "unconnected", seen });
    return void setTimeout(() => {
      if (wanted === runningFor) runningFor = "";
    }, RETRY_MS);
  }
  if (table) running = new Gm(table, relay, run, updateSoon);
  if (seat) running = new Player(seat, relay, run, updateSoon, readStatus()?.seen ?? {});
  updateSoon();
}
