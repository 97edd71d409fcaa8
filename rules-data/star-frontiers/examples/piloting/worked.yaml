- name: The cruiser's pilot
  from_book: true
  beside: [pilots-in-combat]
  text: |
    A Pugilist-class war cruiser jinks toward an Exalted-class destroyer 1,260 meters (21 hexes) off. Its pilot is the
    better of the two, and has the nimbler ship.
  given: {vehicular_combat: 4, adf: 7, mr: 6, hull_size: 4, enemy_modifier: 18}
  expect: {modifier: 49, evasion: -18, net: 31}

- name: The destroyer's pilot
  from_book: true
  beside: [pilots-in-combat]
  text: The destroyer evades, keeping its guns on the cruiser.
  given: {vehicular_combat: 2, adf: 5, mr: 5, hull_size: 12, enemy_modifier: 49}
  expect: {modifier: 18, evasion: -49, net: -31}
  printed: {modifier: 13, evasion: -42}
  ruling: destroyer_arithmetic

- name: The cruiser's pilot, without ADF
  given: {vehicular_combat: 4, adf: 7, mr: 6, hull_size: 4}
  readings: {vehicular_combat_adf: without_adf}
  expect: {modifier: 42}

- name: A freighter pilot with no combat training
  text: The hull is so large that the modifier helps the enemy.
  given: {vehicular_combat: 0, starship_pilot: 2, adf: 1, mr: 2, hull_size: 18}
  expect: {modifier: -5}

- name: A program and an unfamiliar hull
  hidden: true
  given: {vehicular_combat: 0, starship_pilot: 3, unfamiliar: true, program: 2, adf: 4, mr: 4, hull_size: 3}
  expect: {modifier: 10}
  problems: [program_needs_skill]

- name: Vehicular Combat in an unfamiliar hull, without Starship Pilot
  hidden: true
  given: {vehicular_combat: 3, starship_pilot: 0, unfamiliar: true, adf: 4, mr: 4, hull_size: 3}
  expect: {modifier: 35}
  problems: [needs_starship_pilot, hull_lowers_only_piloting]
