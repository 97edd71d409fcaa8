name: Defense total
rule: defense
params: {character_class: Class, level: Level, dex: Dexterity, cmb: Combativity}
sum:
  - label: Base
    is: base_defense
  - label: Dexterity
    is: dex
  - label: Danger Sense
    is: danger_sense_bonus(cmb)
    when: feature_rank(character_class, features.danger_sense, level) > 0
    rule: features/danger_sense
