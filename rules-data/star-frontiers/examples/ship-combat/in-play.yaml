- name: The book's exchange of fire, as a log has it
  hidden: true
  based_on: The cruiser and the destroyer
  readings: {half_ability: left_out}
  actions:
    - do: fire_all
      faces: {ours.1.roll: 41, theirs.1.roll: 91, theirs.2.roll: 58, theirs.3.roll: 4}
      says: "Pugilist: Main lasers (41) Hit. Exalted: Battery 1 (91) Miss; Battery 2 (58) Miss; Battery 3 (4) Hit"
    - do: ships.1.fire_ship
      faces: {volley.1.roll: 42}
      says: "Pugilist: Main lasers (42) Miss"
    - do: ships.2.gunners.3.fire
      faces: {shot.roll: 6}
      says: "Exalted, Battery 3: Miss. Rolled 6 against −41%"
  verdict: legal

- name: A pilot who has learned two hulls
  hidden: true
  text: Level 5 counts as 3 in a hull not learned (15 + 4 + 4 − 6), and Hull Size 4 was bought up to 4 (20 + 4 + 4 − 4).
  given:
    ships:
      - {vehicular_combat: 0, hull_size: 6, hulls: [{hull_size: 3, level: 5}, {hull_size: 4, level: 4}]}
      - {vehicular_combat: 0, hull_size: 4, hulls: [{hull_size: 3, level: 5}, {hull_size: 4, level: 4}]}
  expect: {ships.1.piloting: 17, ships.2.piloting: 24}

- name: Shields and salvos count only against beams
  hidden: true
  text: Each gunner has 25 + 20, and the pilots cancel out. The beam loses 50 and 25.
  given:
    ships:
      - {gunners: [{gunner: Laser}, {gunner: Torpedo, undefended: true}]}
      - {shield: up, salvos: 1}
  expect: {ships.1.gunners.1.chance: -30, ships.1.gunners.2.chance: 45}
