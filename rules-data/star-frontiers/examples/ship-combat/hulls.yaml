- name: Hull points and damage from the GM
  hidden: true
  given:
    ships:
      - {ship: Lark, hull: 30, gunners: [{skill: 9, damage: 1d10}, {skill: 9, damage: 5}, {skill: 9}]}
      - {ship: Shrike, gunners: [{skill: 9, damage: 12}]}
  actions:
    - do: fire_all
      faces: {ours.1.roll: 10, ours.1.weapon: 7, ours.2.roll: 10, ours.3.roll: 10, theirs.1.roll: 10}
    - {do: next_turn, says: Turn 2 begins}
    - {do: ships.2.gunners.1.fire, faces: {shot.roll: 20}}
    - {do: ships.1.repair, given: {amount: 4}, says: "Lark: Hull points +4, 10 of 30 left"}
  expect: {turn: 2, ships.1.hull: 10, ships.2.hull_gone: 12}

- name: At 0 hull points, the GM decides
  hidden: true
  based_on: Hull points and damage from the GM
  actions:
    - {do: ships.1.damage, given: {amount: 25}}
  expect: {ships.1.hull: 0, ships.1.at_zero: At 0; the GM decides}

- name: A shield is boosted for one turn
  hidden: true
  text: In the next turn, the gunner's 25 + 20 loses the usual 50.
  given:
    ships: [{ship: Lark}, {ship: Shrike, shield: boosted}]
  actions:
    - {do: next_turn, says: Turn 2 begins. The boost to Shrike's shield ends}
  expect: {ships.1.defenses: 0, ships.2.defenses: -50, ships.1.gunners.1.chance: -5}
