- name: Tessa fires and pushes her boat
  text: |
    Half of Dexterity 69 is 35, and Gunner 5 adds 50; medium range takes off 20. Increase ADF/MR 4 gives 40%. In her own
    hull, Vehicular Combat 5, ADF 7 and MR 6, less Hull Size 3, come to +60%, which her guns add.
  based_on: Tessa Vale, torpedo-boat pilot
  given: {attack_range: medium, ship_adf: 7, ship_mr: 6}
  actions:
    - do: attack
      key: Gunner (Beam Weapons)
      faces: {shot.roll: 65}
      says: "Gunner (Beam Weapons), Medium: Hit. Rolled 65 against 125%, with +60% as pilot"
    - do: push_adf
      key: Increase ADF/MR
      faces: {attempt.roll: 96}
      says: "Pushing ADF: The ship explodes. Rolled 96, needing 40 or less"
    - do: push_mr
      key: Increase ADF/MR
      faces: {attempt.roll: 41}
      says: "Pushing MR: System damaged. Rolled 41, needing 40 or less"
    - do: roll_skill
      key: Starship Pilot (HS 3)
      faces: {attempt.roll: 12}
      says: "Starship Pilot (HS 3), level 6: rolled 12. The GM sets the chance"
  expect: {pilot_modifier: 60}

- name: Brogg aims at a spot, and counts his wounds
  hidden: true
  text: Half of Strength 80 is 40, Gunner 6 adds 60, and Sharpshooter 4 leaves 10 of the 30 for aiming.
  based_on: Brogg, Marine gunner
  given:
    attack_ability: str
    attack_modifier: -5
    counters: [{counter: Wounds}]
  actions:
    - do: attack
      key: Sharpshooter (Beam Weapons)
      faces: {shot.roll: 86}
      says: "Sharpshooter (Beam Weapons), Point blank: Miss. Rolled 86 against 85%"
    - {do: counters.1.raise_count, given: {amount: 7}, says: "Wounds +7: now 7"}
    - {do: counters.1.lower_count, given: {amount: 2}, says: "Wounds −2: now 5"}
  expect: {counters.1.count: 5}

- name: Brogg at the helm of a larger ship
  hidden: true
  text: His level 2 is for Hull Size 1. In Hull Size 3 it counts as 0, which leaves 4 + 5 − 3.
  based_on: Brogg, Marine gunner
  given: {ship_adf: 4, ship_mr: 5, ship_hull: 3}
  expect: {pilot_modifier: 6}

- name: An engineer takes two risks
  hidden: true
  given:
    learned:
      - {skill: increase_power, level: 3}
      - {skill: hotshotting, level: 2}
  actions:
    - do: boost
      key: Increase Power
      faces: {attempt.roll: 30}
      says: "Increase Power: Success. Rolled 30, needing 30 or less"
    - do: hotshot
      key: Hotshotting
      faces: {attempt.roll: 85}
      says: "Hotshotting: The ship explodes. Rolled 85, needing more than 85"
  verdict: illegal

- name: Tessa fires at long range from her own ship
  hidden: true
  text: 35 for Dexterity, 50 for Gunner 5 and 60 as pilot, less 40 for the range.
  based_on: Tessa Vale, torpedo-boat pilot
  given: {attack_range: long, ship_adf: 7, ship_mr: 6}
  actions:
    - do: attack
      key: Gunner (Beam Weapons)
      faces: {shot.roll: 3}
      says: "Gunner (Beam Weapons), Long: Hit, Critical hit. Rolled 3 against 105%, with +60% as pilot"
  expect: {learned.5.pilot_bonus: 60}

- name: Tessa fires a gun on the ground
  hidden: true
  based_on: Tessa Vale, torpedo-boat pilot
  given: {attack_range: long, ship_adf: 7, ship_mr: 6, aboard: false}
  actions:
    - do: attack
      key: Gunner (Beam Weapons)
      faces: {shot.roll: 46}
      says: "Gunner (Beam Weapons), Long: Miss. Rolled 46 against 45%"
  expect: {learned.5.pilot_bonus: 0}

- name: Tessa draws a pistol
  hidden: true
  text: 35 for Dexterity and 40 for skill, and nothing as pilot. Sharpshooter 2 leaves 20 of the 30 for aiming.
  based_on: Tessa Vale, torpedo-boat pilot
  given:
    ship_adf: 7
    ship_mr: 6
    learned.6: {skill: ranged_weapons, level: 4, named_psa: gunnery}
    learned.7: {skill: sharpshooter, level: 2, weapon_class: "other:Pistols"}
    learned.8: {skill: sharpshooter, level: 3, weapon_class: beam_weapons}
  actions:
    - do: attack
      key: Ranged Weapons
      faces: {shot.roll: 3}
      says: "Ranged Weapons, Point blank: Hit. Rolled 3 against 75%"
    - do: attack
      key: Sharpshooter (Pistols)
      faces: {shot.roll: 97}
      says: "Sharpshooter (Pistols), Point blank: Miss. Rolled 97 against 55%"
  expect: {learned.6.sharpshooter_level: 2, learned.5.sharpshooter_level: 3}

- name: A typed-in weapon skill has the usual chance
  hidden: true
  text: 35 for Dexterity and 10 a level; the rockets are the ship's, and add 60 as pilot.
  based_on: Tessa Vale, torpedo-boat pilot
  given:
    ship_adf: 7
    ship_mr: 6
    learned.6: {skill: "other:Swords", level: 3, named_psa: gunnery}
    learned.7: {skill: "other:Rockets", level: 6, named_psa: gunnery, weapon_use: heavy}
    learned.8: {skill: "other:Cooking", level: 1, named_psa: gunnery, weapon_use: other_skill}
  actions:
    - {do: attack, key: Swords, faces: {shot.roll: 65}, says: "Swords, Point blank: Hit. Rolled 65 against 65%"}
    - do: attack
      key: Rockets
      faces: {shot.roll: 50}
      says: "Rockets, Point blank: Hit. Rolled 50 against 155%, with +60% as pilot"
    - {do: roll_skill, key: Cooking, faces: {attempt.roll: 9}, says: "Cooking, level 1: rolled 9. The GM sets the chance"}
  expect: {learned.7.has_no_chance: false, learned.8.can_attack: false}

- name: At 0 hit points, the GM decides
  hidden: true
  based_on: Tessa Vale, torpedo-boat pilot
  given: {hit_points_max: 20}
  actions:
    - {do: damage, given: {amount: 26}}
  expect: {hit_points: 0, at_zero: At 0; the GM decides}
