name: Gunner's own total
summary: The part of an attack that comes from the gunner and the gunnery computer.
rule: attack-roll
params:
  ability: Strength or Dexterity
  skill: Skill level
  targeting: Targeting program level
  selective: Selective Targeting
  sharpshooter: Sharpshooter level
sum:
  - label: Half of Strength or Dexterity
    is: ceil(ability / 2)
    when: rulings.half_ability == 'included'
    rule: attack-roll
  - label: Weapon skill
    is: to_hit_per_level * skill
    rule: attack-roll
  - label: Targeting program
    is: targeting_per_level * targeting
    when: targeting > 0
    rule: targeting-programs
  - is: selective_modifier(sharpshooter)
    when: selective
