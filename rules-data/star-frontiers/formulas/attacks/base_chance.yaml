name: Base chance
summary: The chance to hit before any modifier.
rule: attack-roll
params: {ability: Strength or Dexterity, skill: Skill level}
sum:
  - label: Half of Strength or Dexterity
    is: ceil(ability / 2)
    when: rulings.half_ability == 'included'
    rule: attack-roll
  - label: Weapon skill
    is: to_hit_per_level * skill
    rule: attack-roll
