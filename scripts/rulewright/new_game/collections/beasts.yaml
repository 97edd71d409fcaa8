# These fields have the ids of the fight's inputs, so a beast can join it from its own page.
name: Beasts
singular: Beast
pages: true
fields:
  health: {type: integer}
  speed: {type: integer}
  armor: {type: integer, default: 0}
  weapon: {type: dice}
entries:
  wolf: {name: Wolf, health: 6, speed: 4, weapon: 1d6, summary: It never hunts alone.}
  boar: {name: Boar, health: 10, speed: 2, armor: 1, weapon: 1d8, summary: It charges first and looks later.}
  marsh_crab: {name: Marsh crab, health: 4, speed: 1, armor: 2, weapon: 1d4, summary: It is mostly shell.}
