- name: A careful shot at a runner behind a hedge
  text: 28 for Dexterity, 30 for skill and 15 for aim, less 20 for range, 10 for movement and 10 for cover.
  given: {ability: 55, skill: 3, range: medium, movement: running, cover: soft, aim: [careful_aim]}
  expect: {chance: 33, hit: 33/100, critical_hit: 1/20, critical_miss: 1/20}

- name: Fire from orbit
  from_book: true
  text: |
    A destroyer's gunner has 100% from skill and program, and a Marine on the ground spots for the first turn. The book
    does not count half of an ability here.
  given: {skill: 5, targeting: 5, observer: 2, air_or_space: true}
  readings: {half_ability: left_out}
  expect: {chance: 120}

- name: A total above 95%
  given: {ability: 70, skill: 6, modifier: 3}
  expect: {chance: 98, hit: 19/20, critical_miss: 0}

- name: A total above 95%, when the highest rolls can hit
  based_on: A total above 95%
  readings: {high_totals: can_hit}
  expect: {chance: 98, hit: 49/50, critical_miss: 0}

- name: A total of 5%
  given: {ability: 50, skill: 2, range: long}
  expect: {chance: 5, hit: 1/20, critical_hit: 0}

- name: Cover against an air strike
  hidden: true
  given: {ability: 50, skill: 2, cover: hard, air_or_space: true}
  expect: {chance: 45}
  problems: [cover_ignored]

- name: A pistol has no criticals
  given: {ability: 50, skill: 2, hand_weapon: true}
  rolled:
    - {roll: attack, faces: {roll: 3}, outcomes: [hit]}
    - {roll: attack, faces: {roll: 98}, outcomes: []}
  expect: {chance: 45, hit: 9/20}

- name: A pistol, when every weapon has criticals
  hidden: true
  given: {ability: 50, skill: 2, hand_weapon: true}
  readings: {hand_weapon_criticals: every_weapon}
  expect: {critical_hit: 1/20, critical_miss: 1/20}
