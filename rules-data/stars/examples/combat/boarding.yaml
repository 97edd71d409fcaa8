- name: A boarding action
  text: |
    The weapons and armor here are made up, since our copy has none. The Players' Tactics check of 7 beats the
    pilot's own 2, so both act before the pirate. The pirate has taken a 9-point shot through 2 armor, which
    emptied Endurance and left 1 over. Another 10 from the marine's 2d6+1 would drop him.
  given:
    round: 1
    combatants:
      - {name: Marine, side: Players, str: 3, dex: 5, end: 5, fudge: 3, attack_bonus: 9, weapon_damage: 2d6+1, ballistic_armor: 4, energy_armor: 2}
      - {name: Pilot, side: Players, str: 2, dex: 4, end: 4, fudge: -2, attack_bonus: 5, weapon_kind: energy}
      - name: Pirate
        side: Opponents
        str: 4
        dex: 4
        end: 3
        fudge: 1
        attack_bonus: 6
        ballistic_armor: 2
        attacked_by: Marine
        modifier: -1
        hits:
          - {damage: 9, kind: ballistic, pool: dex}
    groups:
      Players: {result: 7}
  expect:
    first: Marine
    combatants.2.initiative: 7
    combatants.3.initiative: 5
    combatants.3.pools: 0 / 8 / 7
    combatants.3.to_drop: 10
    combatants.3.hit: 50/81
    combatants.3.drops: 10/36

- name: The pirate goes down
  text: |
    In round two the group result no longer counts. The pilot's energy pistol does 10, and the pirate's armor has no
    energy rating: 8 empties Strength and the other 2 come off Dexterity.
  based_on: A boarding action
  given:
    round: 2
    combatants.3.hits:
      - {damage: 9, kind: ballistic, pool: dex}
      - {damage: 10, kind: energy, pool: str}
  expect:
    combatants.2.initiative: 2
    combatants.3.pools: 0 / 0 / 5
    combatants.3.state: Unconscious
  beside: [taking-damage]

- name: A knife against ballistic armor
  hidden: true
  based_on: A boarding action
  given:
    combatants.1.hits: [{damage: 6, kind: melee}]
  expect: {combatants.1.pools: 8 / 6 / 10}

- name: A knife that ignores armor
  hidden: true
  based_on: A knife against ballistic armor
  readings: {melee_armor: none}
  expect: {combatants.1.pools: 4 / 6 / 10}

- name: A killing shot through cover
  hidden: true
  based_on: A boarding action
  given:
    combatants.2.hits: [{damage: 23, cover: 3}]
  expect: {combatants.2.state: Dead}

- name: Two of one name
  hidden: true
  based_on: A boarding action
  given: {combatants.2.name: Marine}
  problems: [same_name]

- name: A tie
  hidden: true
  based_on: A boarding action
  given: {combatants.1.fudge: 0}
  expect: {first: Marine or Pilot}
  problems: [tied]

- name: Before anyone has rolled
  hidden: true
  given:
    combatants: [{name: Guard, dex: 4}, {name: Thief, dex: 5}]
  expect: {first: Not rolled yet, combatants.2.initiative: 5}
  problems: [not_rolled]

- name: A knife in a debate
  hidden: true
  given:
    conflict: social_combat
    combatants: [{soc: 6, fudge: -1}, {str: 4, soc: 2, own_conflict: melee_combat, fudge: 0}]
  expect: {combatants.1.initiative: 5, combatants.2.initiative: 4}

- name: A hit on armor must say what kind it is
  hidden: true
  based_on: A boarding action
  given:
    combatants.1.hits: [{damage: 6}]
  expect: {combatants.1.pools: pending}
  verdict: incomplete

- name: The fallen do not attack
  hidden: true
  based_on: A boarding action
  given:
    combatants.1.hits: [{damage: 30, kind: energy}]
    combatants.3.attacked_by: First conscious opponent
  expect: {combatants.3.hit: 1/81}

- name: A fallen attacker is pointed out
  hidden: true
  based_on: A boarding action
  given:
    combatants.1.hits: [{damage: 30, kind: energy}]
  problems: [attacker_down]

- name: A weapon with fixed damage
  hidden: true
  based_on: A boarding action
  given: {combatants.1.weapon_damage: 10}
  expect: {combatants.3.drops: 1, combatants.3.kills: 0}

- name: Nobody to fight
  hidden: true
  given:
    combatants: [{name: Guard}]
  verdict: incomplete
