- name: A round of the boarding action
  text: |
    The marine's shot gets 4 past the pirate's armor, and the pilot misses. The pirate's 11 empties the pilot's Endurance,
    and she takes the other 3 on Dexterity. Everyone then rolls initiative again.
  based_on: A boarding action
  actions:
    - do: combatants.3.strike
      faces: {shot.aim: + 0 0 0, shot.weapon: 3 2}
      says: "Marine rolls 9 and hits Pirate: 6 − 2 stopped = 4 damage"
    - {do: next_turn, says: Pilot's turn}
    - do: combatants.3.strike
      faces: {shot.aim: + 0 0 0}
      says: Pilot rolls 5 and misses Pirate
    - {do: next_turn, says: Pirate's turn}
    - do: combatants.2.strike
      faces: {shot.aim: + + + 0, shot.weapon: 6 5}
      says: "Pirate rolls 9 and hits Pilot: 11 damage"
    - do: next_round
      faces:
        combatants.1.fudge.dice: 0 0 - -
        combatants.2.fudge.dice: 0 0 0 0
        combatants.3.fudge.dice: + 0 0 0
  expect:
    round: 2
    first: Pirate
    combatants.2.pools: 0 / 4 / 5
    combatants.3.pools: 0 / 4 / 7

- name: Initiative is rolled only for a latecomer
  hidden: true
  based_on: A boarding action
  given: {combatants.4: {name: Captain, dex: 6}}
  actions:
    - do: roll_initiative
      faces: {combatants.4.fudge.dice: + + + 0}
  expect: {first: Captain, combatants.4.initiative: 9, combatants.1.initiative: 8}

- name: A shot out of turn, through cover, on the weaker pool
  hidden: true
  based_on: A boarding action
  given: {combatants.2.weapon_damage: 1d6+4}
  actions:
    - do: combatants.3.strike
      given: {other: Pilot, modifier: 3, cover: 1, pool: dex}
      faces: {shot.aim: + 0 0 0, shot.weapon: 4}
      says: "Pilot rolls 9 and hits Pirate: 8 − 1 stopped = 7 damage, unconscious"
  expect: {combatants.3.pools: 0 / 8 / 0}

- name: Someone acts out of order
  hidden: true
  based_on: A boarding action
  actions:
    - {do: combatants.3.act_now, says: Pirate acts now}
    - {do: next_turn, says: Marine's turn}
  expect: {combatants.3.acted: true, combatants.1.acted: false}

- name: A round ends early
  hidden: true
  based_on: A boarding action
  actions:
    - {do: end_round, says: Round 1 ends early}
  expect: {combatants.1.acted: true, combatants.3.acted: true, round: 1}

- name: Damage with no attack
  hidden: true
  based_on: A boarding action
  actions:
    - do: combatants.1.wound
      given: {damage: 7, kind: energy}
      says: "Marine: 7 − 2 stopped = 5 damage"
    - do: combatants.1.wound
      given: {damage: 21, armored: false}
      says: "Marine: 21 damage, dead"
  expect: {combatants.1.pools: 0 / 0 / 0}

- name: A hit keeps the armor that it met
  hidden: true
  based_on: A boarding action
  given:
    combatants.1.hits: [{damage: 7, kind: ballistic, ballistic_met: 1, energy_met: 0}]
  expect: {combatants.1.pools: 4 / 6 / 10}

- name: Points given back wake the pirate
  hidden: true
  based_on: The pirate goes down
  actions:
    - do: combatants.3.heal
      given: {points: {end: 2, str: 3}}
      says: Pirate gets back END 2, STR 3, and wakes (our assumption)
    - {do: combatants.3.add_conditions, given: {condition: Prone, rounds: 2}, says: "Pirate: Prone for 2 rounds"}
  expect: {combatants.3.pools: 2 / 3 / 5, combatants.3.state: Conscious, combatants.3.conditions_words: Prone (2 rounds)}

- name: A pool is never more than full
  hidden: true
  based_on: A boarding action
  given:
    combatants.3.hits.2: {healed: {end: 9, dex: 9}}
  expect: {combatants.3.pools: 6 / 8 / 8}

- name: Endurance alone does not wake the pirate
  hidden: true
  based_on: The pirate goes down
  actions:
    - {do: combatants.3.heal, given: {points: {end: 2}}, says: Pirate gets back END 2}
  expect: {combatants.3.state: Unconscious}

- name: Points typed in for the dead rest on the GM's word
  hidden: true
  based_on: A boarding action
  given:
    combatants.3.hits: [{damage: 99, kind: ballistic}, {healed: {str: 1, dex: 1}}]
  problems: [healed_when_dead]
  verdict: gm

- name: A weak weapon never does less than no damage
  hidden: true
  based_on: A boarding action
  given: {combatants.1.weapon_damage: 1d6-3}
  actions:
    - do: combatants.3.strike
      faces: {shot.aim: + 0 0 0, shot.weapon: 1}
      says: "Marine rolls 9 and hits Pirate: 0 − 2 stopped = 0 damage"
  expect: {combatants.3.hits.2.taken: 0}

- name: Delaying is the GM's call
  hidden: true
  given: {combatants: [{name: Ana, fudge: 2}, {name: Bo, fudge: 0}]}
  actions:
    - {do: combatants.1.delay, says: "Ana delays (the GM's call; the book has no rule for it). Bo's turn"}
  expect: {first: Ana}
