- name: A scuffle in a cargo bay
  text: |
    The weapons and the initiative rolls are the GM's. Brann's roll of 9 and bonus of 3 beat the raider's 10 and 1. His 7 and 4,
    with +4, reach Defense 14, and his rifle does 6. The raider misses.
  given:
    combatants:
      - {name: Brann, side: Players, vitality: 23, defense: 16, attack_bonus: 4, weapon: 1d8+1, initiative_bonus: 3}
      - {name: Raider, vitality: 10, defense: 14, attack_bonus: 2, weapon: 1d6, initiative_bonus: 1}
  actions:
    - {do: begin, given: {figures: {Brann: 9, Raider: 10}}}
    - do: combatants.2.attack
      faces: {blow.aim: 7 4, blow.weapon: 5}
      says: "Brann rolls 15 and hits Raider: 6 damage"
    - {do: next_turn, says: Raider's turn}
    - {do: combatants.1.attack, faces: {blow.aim: 6 7}, says: Raider rolls 15 and misses Brann}
    - {do: next_round, says: Round 2 begins}
  expect: {combatants.1.turn_rank: 12, combatants.1.vitality: 23, combatants.2.vitality: 4}

- name: Nobody falls until the GM says so
  hidden: true
  based_on: A scuffle in a cargo bay
  actions:
    - do: combatants.2.attack
      given: {advantage: advantage}
      faces: {blow.aim: 1 5 5, blow.weapon: 8}
      says: "Brann rolls 14 and hits Raider: 9 damage, to 0 with 5 left over; the GM says what follows"
    - {do: next_turn, says: Raider's turn}
  expect: {combatants.2.vitality: 0, combatants.2.at_zero: At 0; the GM decides}

- name: With no weapon, the GM gives the damage
  hidden: true
  given:
    begun: true
    combatants: [{name: Ana, vitality: 9, initiative: 2}, {name: Bo, vitality: 9}]
  actions:
    - {do: combatants.2.attack, faces: {blow.aim: 12 1}, says: Ana rolls 13 and hits Bo; the GM says how much damage}
    - {do: combatants.2.damage, given: {amount: 4}, says: "Bo: Vitality −4, 5 of 9 left"}
    - {do: combatants.2.heal, given: {amount: 9}, says: "Bo: Vitality +4, 9 of 9 left"}
  expect: {combatants.2.vitality: 9}

- name: A tie is the GM's to settle
  hidden: true
  given: {begun: true, combatants: [{vitality: 9, initiative: 4}, {vitality: 9, initiative: 4}]}
  problems: [tied]

- name: Damage with no attack says what is left over
  hidden: true
  based_on: A scuffle in a cargo bay
  actions:
    - {do: combatants.2.damage, given: {amount: 7}, says: "Raider: Vitality −4, 0 of 10 left. 3 left over; the GM says what follows"}
  expect: {combatants.2.vitality: 0}

- name: Delaying is the GM's call
  hidden: true
  based_on: A scuffle in a cargo bay
  actions:
    - {do: combatants.1.delay, says: "Brann delays (the GM's call; the book has no rule for it). Raider's turn"}
  expect: {combatants.1.turn_rank: 12}

- name: Expertise does not lift an attack
  hidden: true
  given:
    begun: true
    combatants: [{name: Ana, vitality: 9, initiative: 2, attack_bonus: 7, attack_floor: 6, weapon: 2}, {name: Bo, vitality: 9}]
  actions:
    - {do: combatants.2.attack, faces: {blow.aim: 2 2}, says: Ana rolls 11 and misses Bo}
    - {do: combatants.2.attack, given: {advantage: disadvantage}, faces: {blow.aim: 12 2 3}, says: Ana rolls 12 and misses Bo}
  expect: {combatants.2.vitality: 9}

- name: Where attacks are ability checks, Expertise lifts one unless a die shows a 1
  hidden: true
  readings: {attacks_as_checks: checks}
  given:
    begun: true
    combatants: [{name: Ana, vitality: 9, initiative: 2, attack_bonus: 7, attack_floor: 6, weapon: 2}, {name: Bo, vitality: 9}]
  actions:
    - {do: combatants.2.attack, faces: {blow.aim: 2 2}, says: "Ana rolls 13 and hits Bo: 2 damage"}
    - {do: combatants.2.attack, faces: {blow.aim: 3 1}, says: Ana rolls 11 and misses Bo}
  expect: {combatants.2.vitality: 7}
