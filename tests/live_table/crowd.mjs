// For the benchmarks. `node crowd.mjs RELAY tables COUNT` plays that many tables of six, and prints what was lost.
// `node crowd.mjs RELAY seats COUNT INVITATION` takes that many seats at a real table, until its input is closed.

import "./browserlike.mjs";
import { Gm, Player, pause, until } from "./devices.mjs";
import { readInvitation } from "./web/live-table/invitation.js";
import { TICK_MS } from "./web/live-table/limits.js";

const [url, job, count, invitation] = process.argv.slice(2);
const range = (length) => Array.from({ length: Number(length) }, (_, at) => at);
const HITS_A_SEAT = 3;
const PLAY_MS = 60_000;
/** About what an action sends. */
const FILLER = 1200;

if (job === "seats") {
  const { gm: key, door } = readInvitation(new URL(invitation).hash);
  for (const at of range(count))
    new Player({ relay: url, tickMs: TICK_MS, table: { key, door } }, `Seat ${at}`).load();
  process.stdin.on("end", () => process.exit()).resume();
} else {
  const tables = [];
  for (const _ of range(count)) {
    const gm = new Gm(url, TICK_MS);
    const players = range(6).map((at) => new Player(gm, `Seat ${at}`));
    gm.table.seats = players.map(({ seat }) => seat);
    tables.push({ gm: gm.load(), players: players.map((player) => player.load()) });
    await until(() => players.every(({ end }) => end.link.isPresent));
  }
  const waits = [];
  await Promise.all(
    tables.map(async ({ gm, players }) => {
      for (const hit of range(6 * HITS_A_SEAT)) {
        await pause((2 * Math.random() * PLAY_MS) / (6 * HITS_A_SEAT));
        gm.more = { filler: `${hit}`.padEnd(FILLER) };
        const start = performance.now();
        players[hit % 6].end.tell({ hit });
        await until(() => players.every(({ sees }) => sees.count > hit)).catch(() => {});
        waits.push(performance.now() - start);
      }
    }),
  );
  const isWhole = ({ gm, players }) =>
    String(gm.applied.map(({ hit }) => hit)) === String(range(6 * HITS_A_SEAT)) &&
    players.every(({ sees }) => sees.count === 6 * HITS_A_SEAT);
  waits.sort((one, other) => one - other);
  const slow = waits[Math.floor(waits.length * 0.95)];
  console.log(JSON.stringify({ whole: tables.filter(isWhole).length, commands: waits.length, slow }));
  process.exit();
}
