# An entry's "effects" add a line to a calculator's sum, while the thing is worn.
name: Gear
singular: Thing
fields:
  slots: {type: integer, default: 1}
  damage: {type: dice}
  effects: {type: effects}
entries:
  knife: {name: Knife, damage: 1d4}
  axe: {name: Axe, slots: 2, damage: 1d8}
  coat: {name: Padded coat, slots: 2, effects: [{to: armor, add: 1}]}
  lantern: {name: Lantern}
  rope: {name: Rope}
