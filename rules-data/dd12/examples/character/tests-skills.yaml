- name: Species and background are the GM's
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  verdict: gm
  problems: [species_from_gm, background_from_gm]

- name: Another native place's skill
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  given:
    native_place: trade_hub
  verdict: illegal
  problems: [background_skill_offered]

- name: One skill from species and background
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  given:
    species_skills: [athletics, explosives]
  expect: {bonuses.explosives: 3}
  verdict: illegal
  problems: [background_skill_repeated]

- name: A class skill already held
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  given:
    class_skills: [gunnery, alertness, survival]
  verdict: illegal
  problems: [class_skill_repeated]

- name: A weapon skill replaced
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  given:
    species_skills: [athletics, cold_weapons]
    class_skills: [gunnery, alertness, throwing, stealth]
  expect: {bonuses.cold_weapons: 1, bonuses.stealth: 1}
  verdict: gm

- name: Free picks that are listed or held
  hidden: true
  based_on: Ines Varga, level 20 Sigma
  given:
    free_skills: [tampering, charisma]
  verdict: illegal
  problems: [free_skill_listed, free_skill_repeated]

- name: A free pick that the book does not name
  hidden: true
  based_on: Ines Varga, level 20 Sigma
  given:
    level: 1
    free_skills: [alertness, other:Cooking]
  verdict: gm
  problems: [free_skill_from_gm]

- name: Skills learned in downtime
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  given:
    first_learned: [piloting]
    levels.3.learned: [medicine]
  verdict: gm
  problems: [first_downtime_from_gm, downtime_from_gm]

- name: Too many species and background skills
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  given:
    species_skills: [athletics, survival, nature]
    background_skills: [explosives, cunning, warfare]
  verdict: illegal
  problems: [species_skills, background_skills]

- name: Picks from another class's lists
  hidden: true
  based_on: Ines Varga, level 20 Sigma
  given:
    level: 1
    weapon_skills: [natural_weapons]
    class_skills: [computer, warfare]
  verdict: illegal
  problems: [weapon_skills, class_skills]

- name: Too many class picks
  hidden: true
  based_on: Ines Varga, level 20 Sigma
  given:
    weapon_skills: [energy_weapons, cold_weapons]
    class_skills: [computer, mechatronics, tampering]
    free_skills: [alertness, stealth, science]
  verdict: illegal
  problems: [weapon_skills, class_skills, free_skills]

- name: A Psi's replacement skill left out
  hidden: true
  based_on: A Psi with rolled scores
  given:
    class_skills: [insight, lucidity]
  verdict: incomplete
  problems: [class_skills]
