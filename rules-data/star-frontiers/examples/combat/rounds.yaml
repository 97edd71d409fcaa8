- name: Lasers in a corridor
  text: |
    The hit points and the initiative rolls are the GM's. Tessa has half of Dexterity 60, and 20 for her skill: 50%. She rolls 41,
    and her laser, set to 2 SEU, does 13. The guard needs 35 and rolls 62.
  given:
    combatants:
      - {name: Tessa, side: Players, hit_points: 45, ability: 60, skill: 2, weapon: 2d10, initiative_modifier: 6}
      - {name: Guard, hit_points: 40, ability: 50, skill: 1, weapon: 1d10, initiative_modifier: 5}
  actions:
    - {do: begin, given: {figures: {Tessa: 4, Guard: 3}}}
    - do: combatants.2.attack
      faces: {shot.roll: 41, shot.weapon: 9 4}
      says: "Tessa attacks Guard, and rolls 41 against 50%: Hit, 13 damage"
    - {do: next_turn, says: Guard's turn}
    - {do: combatants.1.attack, faces: {shot.roll: 62}, says: "Guard attacks Tessa, and rolls 62 against 35%: Miss"}
  expect: {combatants.1.hit_points: 45, combatants.2.hit_points: 27}

- name: Maximum damage, less what the GM says is stopped
  hidden: true
  based_on: Lasers in a corridor
  actions:
    - {do: combatants.1.attack, given: {maximum: true, stopped: 3}, faces: {shot.roll: 35}}
  expect: {combatants.1.hit_points: 38}

- name: With no hit points given, damage is only counted
  hidden: true
  given:
    begun: true
    combatants: [{name: Ana, weapon: 6, initiative: 2}, {name: Bo}]
  actions:
    - {do: combatants.2.attack, faces: {shot.roll: 20}}
    - {do: combatants.2.damage, given: {amount: 4}, says: "Bo: Hit points −4, 10 lost in all"}
    - {do: combatants.2.heal, given: {amount: 3}}
  expect: {combatants.2.hit_points: None, combatants.2.hit_points_gone: 7}

- name: A tie is the GM's to settle
  hidden: true
  given: {begun: true, combatants: [{skill: 1, initiative: 4}, {skill: 1, initiative: 4}]}
  problems: [tied]

- name: What 0 means, and whether one may delay, are the GM's to say
  hidden: true
  based_on: Lasers in a corridor
  actions:
    - do: combatants.1.attack
      given: {harm: 50}
      faces: {shot.roll: 30}
      says: "Guard attacks Tessa, and rolls 30 against 35%: Hit, 50 damage; at 0, the GM says what follows"
    - {do: next_round}
    - {do: combatants.1.delay, says: "Tessa delays (the GM's call; the book has no rule for it). Guard's turn"}
  expect: {combatants.1.hit_points: 0, combatants.1.at_zero: At 0; the GM decides}
