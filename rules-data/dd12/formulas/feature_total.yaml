name: A feature's total
summary: The uses, attacks or the like that a feature gives by a level.
rule: class-levels
params: {character_class: Class, feature: Feature, level: Level}
cases:
  - when: feature == 'extra_attack'
    is: 1 + feature_rank(character_class, feature, level)
  - when: feature == 'expertise'
    is: expertise_skills * feature_rank(character_class, feature, level)
  - when: feature == 'psionic_restoration'
    is: later_restored_psi_points if feature_rank(character_class, feature, level) > 1 else restored_psi_points
  - is: feature_rank(character_class, feature, level)
