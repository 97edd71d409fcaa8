// A projection that was sent ahead is never replaced by an older one, and is put right if its edit is given up.

import assert from "node:assert/strict";
import { setImmediate as turn } from "node:timers/promises";
import { Derived } from "./web/live-table/derived.js";

function later() {
  let resolve;
  const promise = new Promise((given) => {
    resolve = given;
  });
  return { promise, resolve };
}

let saved = "first";
const [shown, python, edit] = [[], later(), later()];
const update = () => {
  const from = saved;
  fight.update([from], () => python.promise.then(() => from));
};
const fight = new Derived(() => {
  if (shown.at(-1) !== fight.value) shown.push(fight.value);
  update();
});

update();
fight.foresee("ahead", edit.promise);
saved = "second";
python.resolve();
await turn();
assert.deepEqual(shown, ["ahead"]);
edit.resolve();
await turn();
assert.deepEqual(shown, ["ahead", "second"]);
