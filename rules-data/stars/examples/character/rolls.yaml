- name: The marine rolls from the sheet
  hidden: true
  based_on: A marine turned colonist
  given: {weapon_damage: 2d6+1}
  actions:
    - do: roll_skill
      key: stealth
      faces: {check.fudge: + + 0 -}
      says: "Stealth + DEX: 7"
    - do: roll_skill
      key: heavy_weapons
      faces: {check.fudge: 0 0 0 -}
      says: "Heavy Weapons + DEX: 5, or 6 with Launchers"
    - do: roll_unskilled
      faces: {check.fudge: 0 0 0 0}
      says: "Unskilled DEX: 4"
    - do: roll_damage
      faces: {hit.damage: 3 4}
      says: 8 Ballistic damage
  verdict: gm

- name: Damage is never less than 0
  hidden: true
  based_on: A marine turned colonist
  given: {weapon_damage: 1d6-3}
  actions:
    - {do: roll_damage, faces: {hit.damage: 1}, says: 0 Ballistic damage}
  verdict: gm

- name: The marine is hurt, and healed
  hidden: true
  based_on: A marine turned colonist
  actions:
    - {do: wound, given: {damage: 3, armored: false}, says: 3 damage}
    - {do: heal, given: {points: {end: 3}}, says: Gets back END 3}
  expect: {status: conscious}

- name: Points given back to the dead
  hidden: true
  based_on: A marine turned colonist
  given: {hits: [{damage: 999, kind: energy}, {healed: {str: 1, dex: 1}}]}
  problems: [healed_when_dead]
