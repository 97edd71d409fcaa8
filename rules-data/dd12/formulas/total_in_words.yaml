name: A feature's total in words
summary: Such as 2 uses. Where a level lists several features, uses say whose they are.
rule: class-levels
params: {character_class: Class, feature: Feature, level: Level}
say: >-
  {{ feature_total(character_class, feature, level) }}
  {{ feature.counts or 'use' }}{{ '' if feature_total(character_class, feature, level) == 1 else 's' }}{{
  join([' of', feature], ' ') if feature.recharge and len(character_class.levels[level].features) > 1 else '' }}
