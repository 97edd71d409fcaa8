// What format 1 stored and sent must still be read. The sample is a record of it, and is never made again.

import "./browserlike.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { lanesBetween, mailboxOf, readKnock } from "./web/live-table/boxes.js";
import { readInvitation } from "./web/live-table/invitation.js";
import { Post } from "./web/live-table/post.js";
import { Area } from "./web/storage/areas.js";
import { readPlace, seats, tables } from "./web/storage/tables.js";

const { storage, invitation, topics, knock, message } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const site = new Area("localStorage", "");
globalThis.localStorage = {
  getItem: (key) => JSON.stringify(storage[key.replace(/^rulewright:[^:]*:/, "")]),
};

const table = tables.read(readPlace().id);
const seat = seats.read(table.key);
assert.deepEqual(table.seats, [{ key: seat.key, name: "Ann" }]);
assert.deepEqual(readInvitation(new URL(invitation).hash), {
  gm: table.key,
  door: table.door,
  relay: table.relay,
});

const { key, box } = readKnock(Buffer.from(knock, "base64"));
const [gms, players] = [lanesBetween(key, table.secret), lanesBetween(seat.gm, seat.secret)];
assert.equal(gms.toGm.open(box).name, "Ann");
assert.deepEqual([mailboxOf(table.key), players.toGm.name, players.toSeat.name], topics);
assert.deepEqual(players.toSeat.open(Buffer.from(message, "base64")).parts, { order: ["fighters.#a"] });
assert.deepEqual(new Post(site, table.key).parts, {
  commands: [{ do: "act", action: "next_turn", key: "", asked: {}, turn: "1 fighters.#a", number: 7 }],
  receipt: { number: 5 },
});
