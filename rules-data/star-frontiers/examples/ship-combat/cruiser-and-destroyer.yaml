- name: The cruiser and the destroyer
  from_book: true
  beside: [ship-defenses]
  text: |
    The Pugilist's pilot fires six linked heavy lasers with one roll, and the Exalted answers with three electron
    batteries. Each ship has its shield up and two salvos out. The book counts neither range nor half of an ability.

    The pilot rolls 41 exactly and hits with all six. The Exalted's gunners roll 91, 58 and 04: the last one hits, but
    his total is too low for a critical.
  readings: {half_ability: left_out}
  given:
    ships:
      - ship: Pugilist
        adf: 7
        mr: 6
        hull_size: 4
        vehicular_combat: 4
        shield: up
        salvos: 2
        gunners:
          - {gunner: Main lasers, skill: 5, targeting: 6}
      - ship: Exalted
        adf: 5
        mr: 5
        hull_size: 12
        vehicular_combat: 2
        shield: up
        salvos: 2
        gunners:
          - {gunner: Battery 1, skill: 3, targeting: 3}
          - {gunner: Battery 2, skill: 5, targeting: 3}
          - {gunner: Battery 3, skill: 6, targeting: 3}
  expect:
    ships.1.net: 31
    ships.1.gunners.1.unopposed: 141
    ships.1.gunners.1.chance: 41
    ships.2.net: -31
    ships.2.gunners.1.unopposed: 29
    ships.2.gunners.1.chance: -71
    ships.2.gunners.2.unopposed: 49
    ships.2.gunners.2.chance: -51
    ships.2.gunners.3.unopposed: 59
    ships.2.gunners.3.chance: -41
  verdict: legal
  rolled:
    - roll: ships.1.gunners.1.attack
      faces: {roll: 41}
      outcomes: [hit]
    - roll: ships.2.gunners.1.attack
      faces: {roll: 91}
      outcomes: []
    - roll: ships.2.gunners.2.attack
      faces: {roll: 58}
      outcomes: []
    - roll: ships.2.gunners.3.attack
      faces: {roll: 4}
      outcomes: [hit]

- name: The same fight, by the rule as written
  text: With Dexterity 50, every gunner gains 25. The Exalted still hits only on the five lowest rolls.
  based_on: The cruiser and the destroyer
  readings: {half_ability: included}
  expect:
    ships.1.gunners.1.chance: 66
    ships.1.gunners.1.hit: 33/50
    ships.1.gunners.1.critical_hit: 1/20
    ships.2.gunners.3.chance: -16
    ships.2.gunners.3.hit: 1/20
    ships.2.gunners.3.critical_hit: 0

- name: A boosted shield and a combat program
  hidden: true
  based_on: The cruiser and the destroyer
  readings: {half_ability: left_out}
  given: {ships.2.shield: boosted, ships.2.program: 1}
  expect: {ships.2.net: -21, ships.1.gunners.1.chance: 6}

- name: A weapon that is not a beam
  hidden: true
  based_on: The cruiser and the destroyer
  given: {ships.2.gunners.1.undefended: true}
  expect: {ships.2.gunners.1.chance: 29, ships.2.gunners.2.chance: -51}
