- name: Brann Okoro, level 4 Delta
  text: |
    A former army sapper. He has spent 25 of his 30 advancement points. His species traits, background and gear are
    ones that a GM might set; the book gives none.
  given:
    base: {cmb: 3, str: 2, dex: 2, per: 1, wil: 1}
    species: human
    increases: {str: 1}
    species_skills: [athletics, survival]
    size: medium
    speed: 9
    background: Army sapper
    native_place: borderlands
    background_list: [explosives, mechatronics, warfare]
    background_skills: [explosives, cunning]
    character_class: delta
    weapon_skills: [kinetic_weapons, cold_weapons]
    class_skills: [gunnery, alertness, throwing]
    level: 4
    levels:
      2: {abilities_up: [cmb], skills_up: [kinetic_weapons, explosives], talent: demolition_man}
      3: {abilities_up: [dex, tec], skills_up: [kinetic_weapons]}
      4: {abilities_up: [wil], skills_up: [explosives, gunnery], talent: athlete}
    chosen_weapon: kinetic_weapons
    equipment: [{item: Rifle}, {item: Combat knife}, {item: "Sapper's kit"}]
    disposition: order
    peculiarities: Counts the exits of every room. Hums while wiring a charge.
    ideal: Nobody gets left behind.
    bond: The three survivors of his old squad.
    flaws: Cannot refuse a bet.
  verdict: gm
  expect:
    scores.cmb: 4
    vitality: 23
    defense: 18
    initiative: 5
    death_threshold: 15
    carrying_capacity: 35
    bonuses.kinetic_weapons: 3
    weapon_damage: 1
    banked_points: 5
