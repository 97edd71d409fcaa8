// `node scenarios.mjs RELAY NAME` plays one scenario. It prints "restart" to have the broker restarted.

import "./browserlike.mjs";
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { Gm, Player, pause, until } from "./devices.mjs";
import { asKnock, lanesBetween, mailboxOf, newKeys, newTopic } from "./web/live-table/boxes.js";
import { invitationLink, readInvitation } from "./web/live-table/invitation.js";
import * as limits from "./web/live-table/limits.js";
import { Relay } from "./web/live-table/relay.js";
import { connectAsync } from "./web/vendor/mqtt.js";

const [url, name] = process.argv.slice(2);
const TICK_MS = 50;
const range = (count) => Array.from({ length: count }, (_, at) => at);

let seed = 7;
function chance() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

/** All that any device has handed to the broker, and what becomes of each message on its way. */
const carried = [];
const send = Relay.prototype.send;
let carry = (deliver) => deliver();
Relay.prototype.send = function (...message) {
  carried.push(message);
  carry(() => send.apply(this, message));
};

function dropRepeatAndDelay(deliver) {
  const copies = [0, 0, 1, 1, 1, 2, 3][Math.floor(chance() * 7)];
  for (const _ of range(copies)) setTimeout(deliver, chance() ** 3 * 8 * TICK_MS);
}

async function seated(names = ["Annelise", "Bartholomew", "Clementine"]) {
  const gm = new Gm(url, TICK_MS).load();
  const players = names.map((name) => new Player(gm, name).load());
  await gm.admit(...players);
  return [gm, ...players];
}

/** Someone with an MQTT client of their own. It gives what they publish with. */
async function outsider() {
  const relay = new Relay(url, newTopic(), TICK_MS, () => {});
  await until(() => relay.isConnected);
  return (...message) => send.apply(relay, message);
}

async function assertPlayGoesOn(gm, player) {
  const before = gm.applied.length;
  player.end.tell({ hit: "honest" });
  await until(() => player.sees.count > before && gm.hitsFrom(player).at(-1) === "honest");
}

const SCENARIOS = {
  async every_hit_is_applied_once_whatever_fails() {
    const [gm, ...players] = await seated();
    carry = dropRepeatAndDelay;
    const hits = range(40);
    for (const hit of hits) {
      for (const player of players) {
        assert(player.end.tell({ hit }));
        assert(gm.seatOf(player).tell({ hit }));
      }
      await pause(chance() * 2 * TICK_MS);
      if (hit % 5 === 2) [gm, ...players][((hit - 2) / 5) % 4].reload();
      if (hit === 13 || hit === 29) {
        console.log("restart");
        await once(process.stdin, "data");
      }
    }
    const posts = () => players.flatMap((player) => [player.end.post, gm.seatOf(player).post]);
    await until(() => posts().every(({ waiting }) => !waiting.length));
    await until(() => players.every(({ sees }) => sees.count === gm.applied.length));
    const lines = gm.applied.map(({ hit }, at) => [`line:${at}`, hit]).slice(-30);
    for (const player of players) {
      assert.deepEqual(gm.hitsFrom(player), hits);
      assert.deepEqual(
        player.applied.map(({ hit }) => hit),
        hits,
      );
      assert.deepEqual(player.sees, { count: 120, release: "one", ...Object.fromEntries(lines) });
    }
  },

  async commands_wait_for_a_gm_who_is_away_and_everyone_sees_who_is() {
    const [gm, ann, bart] = await seated(["Ann", "Bart"]);
    bart.end.relay.close();
    await until(() => !gm.seatOf(bart).link.isPresent);
    gm.end.close();
    await until(() => ann.end.standing === "unanswered");
    for (const hit of range(limits.WAITING_COMMANDS)) assert(ann.end.tell({ hit }));
    assert(!ann.end.tell({ hit: "one too many" }));
    ann.reload();
    gm.load();
    await until(() => ann.sees.count === limits.WAITING_COMMANDS);
    assert.deepEqual(gm.hitsFrom(ann), range(limits.WAITING_COMMANDS));
    ann.end.tell({ isWrong: true });
    await until(() => ann.end.refusal === "That cannot be done.");
  },

  async the_newer_of_two_gms_has_the_table() {
    const [gm, ann] = await seated(["Ann"]);
    gm.workMs = 3 * TICK_MS;
    for (const hit of range(6)) ann.end.tell({ hit });
    await pause(TICK_MS);
    const older = gm.end;
    gm.load(); // The same storage, and the older is still at work on a command.
    await until(() => ann.sees.count === 6 && older.seats.get(ann.seat.key).link.replacedBy);
    assert.deepEqual(gm.hitsFrom(ann), range(6));
  },

  async nobody_gets_in_unadmitted_or_once_removed() {
    const [gm, ann, bart] = await seated(["Ann", "Bart"]);
    const eve = new Player(gm, `Eve\n\u202e${"e".repeat(100)}`).load();
    await until(() => eve.end.standing === "waiting");
    assert.equal(gm.end.waiting[0].name, `Eve ${"e".repeat(limits.NAME_LENGTH - 4)}`);
    gm.remove(bart);
    await until(() => bart.end.standing === "removed");
    bart.reload();
    await until(() => bart.end.standing === "removed");
    for (const { end } of [eve, bart]) {
      end.tell({ hit: "forced" });
      const parts = { commands: [{ number: Date.now(), hit: "forced" }] };
      const message = { from: 999, to: gm.end.terms.run, count: 999, version: 999, parts };
      const box = end.lanes.toGm.seal(message);
      for (const topic of [end.lanes.toGm.name, ann.end.lanes.toGm.name, gm.table.door])
        for (const bytes of [box, asKnock(ann.seat.key, box)]) end.relay.send(end.mailbox, topic, bytes);
    }
    await assertPlayGoesOn(gm, ann);
    await pause(6 * TICK_MS);
    assert.equal(gm.applied.length, 1);
    assert.deepEqual([eve.sees, bart.sees], [{}, {}]);
    assert(!gm.end.waiting.some(({ key }) => key === bart.seat.key));

    gm.change({ door: newTopic() });
    await until(() => eve.end.standing === "unanswered");
    assert.deepEqual(gm.end.waiting, []);
    await assertPlayGoesOn(gm, ann.reload());
  },

  async what_is_recorded_and_sent_again_changes_nothing() {
    const [gm, ann] = await seated(["Ann"]);
    for (const hit of range(5)) {
      ann.end.tell({ hit });
      gm.seatOf(ann).tell({ hit });
      await until(() => ann.sees.count === hit + 1 && ann.applied.length === hit + 1);
    }
    const publish = await outsider();
    const recorded = [...carried];
    const { toGm, toSeat } = ann.end.lanes;
    for (const reloaded of [undefined, gm, ann]) {
      // Even to a GM who has lost all memory of what was applied, as after restoring a backup.
      await until(() => !ann.end.post.waiting.length);
      await pause(2 * TICK_MS);
      if (reloaded === gm) gm.area.write(`inbox:${ann.seat.key}`, undefined);
      reloaded?.reload();
      await until(() => gm.seatOf(ann).link.isPresent && ann.sees.count === 5);
      for (const [mailbox, topic, bytes] of recorded) {
        publish(mailbox, topic, bytes);
        publish(...(topic === "seat" ? [ann.end.mailbox, toGm.name] : [toSeat.name, "seat"]), bytes);
      }
      await pause(4 * TICK_MS);
      assert.deepEqual([gm.hitsFrom(ann), ann.applied.length, ann.sees.count], [range(5), 5, 5]);
    }
    await assertPlayGoesOn(gm, ann);
  },

  async rubbish_and_huge_messages_change_nothing() {
    const [gm, ann, mal] = await seated(["Ann", "Mal"]);
    const publish = await outsider();
    const { mailbox, lanes } = ann.end;
    const topics = [
      [mailbox, gm.table.door],
      [mailbox, lanes.toGm.name],
      [lanes.toSeat.name, "seat"],
    ];
    for (const size of [0, 1, 24, 40, 400, 1024, 70_000])
      for (const topic of topics) publish(...topic, randomBytes(size));
    for (const name of [7, null, "", {}]) {
      const { key, secret } = newKeys();
      const box = lanesBetween(gm.table.key, secret).toGm.seal({ name });
      publish(mailbox, gm.table.door, asKnock(key, box));
    }
    const odd = [null, 7, "text", [], [null], { length: 9 }, [{ number: "1" }], [{ number: 1e300 }]];
    mal.end.close();
    let count = 1000;
    const fromMal = (fields) => {
      const header = { from: mal.end.terms.run, to: gm.end.terms.run, count: ++count, version: count };
      publish(mailbox, mal.end.lanes.toGm.name, mal.end.lanes.toGm.seal({ ...header, ...fields }));
    };
    for (const value of odd) {
      for (const field of ["from", "to", "count", "version", "has", "parts"])
        fromMal({ [field]: typeof value === "number" ? -value : value });
      fromMal({ parts: { commands: value, receipt: value, ["__proto__"]: { hit: 1 }, other: value } });
    }
    fromMal({ parts: { commands: [{ number: 5, hit: "x".repeat(3 * limits.COMMAND_BYTES) }] } });
    await until(() => gm.seatOf(mal).post.receipt.refused === "That is too much to send.");
    publish(mailbox, lanes.toGm.name, randomBytes(2 * limits.MESSAGE_BYTES));
    await assertPlayGoesOn(gm, ann);
    assert.deepEqual([gm.applied.length, gm.end.waiting], [1, []]);
    assert(!("other" in gm.seatOf(mal).link.theirs));
  },

  async a_flood_stalls_nobody() {
    const [gm, ann, mal] = await seated(["Ann", "Mal"]);
    const publish = await outsider();
    const started = performance.now();
    for (const hit of range(limits.WAITING_COMMANDS)) mal.end.tell({ hit });
    for (const _ of range(800)) {
      publish(ann.end.mailbox, gm.table.door, randomBytes(400));
      publish(ann.end.mailbox, ann.end.lanes.toGm.name, randomBytes(400));
      mal.end.link.send();
    }
    await assertPlayGoesOn(gm, ann);
    const [rate, burst] = limits.COMMANDS_FROM_A_SEAT;
    assert(gm.hitsFrom(mal).length <= burst + (rate * (performance.now() - started)) / TICK_MS);
    assert(gm.applied.findIndex(({ hit }) => hit === "honest") < limits.WAITING_COMMANDS);
    await gm.admit(new Player(gm, "Latecomer").load());
  },

  async the_broker_carries_no_name_or_figure_and_tells_strangers_nothing() {
    const stranger = await connectAsync(url, { username: "stranger", forceNativeWebSocket: true });
    const overheard = [];
    stranger.on("message", (topic) => overheard.push(topic));
    for (const filter of ["#", "rulewright/#", "rulewright/+/+", "$SYS/#", "rulewright/stranger/own"])
      await stranger.subscribeAsync(filter).catch(() => {});
    const [gm, ann] = await seated();
    ann.end.tell({ hit: "Clementine takes 31337" });
    await until(() => ann.sees.count === 1);
    stranger.publish("rulewright/stranger/own", "");
    await until(() => overheard.length);
    assert.deepEqual(overheard, ["rulewright/stranger/own"]);
    const all = Buffer.concat(carried.flat().map((part) => Buffer.from(part)));
    for (const word of ["Annelise", "Clementine", "31337", "count", gm.table.key, gm.table.secret])
      assert(!all.includes(word), word);
    const boxes = carried.filter(([, topic]) => topic !== gm.table.door);
    assert(boxes.every(([, , bytes]) => bytes.length % 256 === 40));
  },

  async devices_on_different_versions_are_told() {
    const [gm, ann] = await seated(["Ann"]);
    assert(!ann.end.differs);
    ann.release = "two";
    ann.reload();
    await until(() => ann.end.differs && gm.seatOf(ann).link.theirs.release === "two");

    ann.end.close();
    const publish = await outsider();
    const parts = { commands: [{ number: 1, hit: 1 }] };
    const later = { format: 2, from: 999, to: gm.end.terms.run, count: 1, version: 1, parts };
    publish(ann.end.mailbox, ann.end.lanes.toGm.name, ann.end.lanes.toGm.seal(later));
    const { key, secret } = newKeys();
    const knock = lanesBetween(gm.table.key, secret).toGm.seal({ format: 2, name: "Newer" });
    publish(mailboxOf(gm.table.key), gm.table.door, asKnock(key, knock));
    await until(() => gm.seatOf(ann).link.isForeign && gm.end.waiting[0]?.isForeign);
    assert.deepEqual(gm.applied, []);

    const invitation = { gm: gm.table.key, door: gm.table.door, relay: "wss://a:b@relay.test/?x=1&y#z" };
    const { hash } = new URL(invitationLink(invitation, "http://site.test/rules/"));
    assert.deepEqual(readInvitation(hash), invitation);
    assert.match(readInvitation(hash.replace("=1.", "=2.")).refused, /newer version/);
    assert.match(readInvitation(hash.slice(0, 40)).refused, /cut short/);
    assert.match(readInvitation(hash.replace("wss", "javascript")).refused, /damaged/);
  },

  async those_who_ask_take_turns_in_a_list_of_limited_length() {
    const gm = new Gm(url, TICK_MS).load();
    const callers = range(limits.WAITING + 3).map((at) => new Player(gm, `Caller ${at}`).load());
    const listed = new Set();
    await until(() => {
      assert(gm.end.waiting.length <= limits.WAITING);
      for (const { name } of gm.end.waiting) listed.add(name);
      return listed.size === callers.length;
    });
  },

  async the_embedded_broker_keeps_its_limits() {
    const [gm, ann] = await seated(["Ann"]);
    const join = () => connectAsync(url, { forceNativeWebSocket: true, reconnectPeriod: 0 }, false);
    const [greedy, loud, large] = await Promise.all(range(3).map(join));
    for (const client of [greedy, loud, large]) client.on("error", () => {});
    const granted = [];
    for (const at of range(40)) granted.push(await greedy.subscribeAsync(`own/${at}`).catch(() => undefined));
    assert.equal(granted.filter(Boolean).length, 32);
    for (const _ of range(2500)) loud.publish("own/flood", "x");
    large.publish("own/large", randomBytes(600_000));
    await until(() => !loud.connected && !large.connected);
    const crowd = [];
    for (const _ of range(45)) crowd.push(await join().catch(() => undefined));
    assert.equal(crowd.filter(Boolean).length, 40 - [gm, ann, greedy].length);
    await assertPlayGoesOn(gm, ann);
  },

  async a_table_plays() {
    const [gm, ann] = await seated(["Ann"]);
    await assertPlayGoesOn(gm, ann);
  },
};

await SCENARIOS[name]();
console.log("passed");
process.exit();
