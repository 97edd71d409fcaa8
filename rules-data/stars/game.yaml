format: 1
name: Stars
summary: Science fiction with Fudge dice, career histories and short, deadly fights.
text: |
  Checks and attacks in Stars are one roll: [[skill-checks|attribute + skill + Fudge dice]] against a target number.
  A character is shaped by a home system, a homeworld, an education and up to {{ max_phases }} phases of
  [[career-phases|a career]].
credits: |
  These rules come from the "Characters" page of *Stars*, a science fiction role-playing game. Our copy of that
  page names no author, publisher or date. If you know who wrote it, please add them here.

  This is an unofficial restatement in our own words, and the game's author has not reviewed or endorsed it. The
  rulings, the calculators and the example characters are ours. The game's
  [[gaps/other-chapters|other chapters]] are not included.
options:
  damage_kinds: {ballistic: Ballistic, energy: Energy, melee: Melee}
  second_pools: {fuller: The fuller pool, str: Strength, dex: Dexterity}
order:
  chapters: [basics, creation, career-history, combat]
  collections: [skills, careers, attributes, specialties, systems, homeworld_features, conflicts]
  calculators: [check, combat, character, initiative, attributes]
screen:
  - rules/skill-checks
  - rules/unskilled
  - rules/gaining-specialties
  - tables/fudge_odds
  - rules/rolling-initiative
  - collections/conflicts
  - rules/group-initiative
  - rules/attacks
  - rules/damage-pools
  - rules/taking-damage
  - rules/unconscious-and-dead
  - rules/defenses
  - rules/engineer-or-mechanic
  - rules/diplomacy-persuade-or-broker
  - rules/comms-or-computers
  - collections/careers
