name: Maximum vitality
rule: vitality
params: {character_class: Class, level: Level, str: Strength, wil: Will}
sum:
  - label: Class base
    is: character_class.vitality
  - label: Strength
    is: str
    rests_on: [vitality_abilities]
  - label: Will
    is: wil
    rests_on: [vitality_abilities]
  - label: Levels gained
    is: vitality_per_level * (level - 1)
    when: level > 1
    rule: level-benefits
