name: Uses by level
summary: A feature with limited uses has one for each time that its class's table lists it.
rule: class-levels
params: {character_class: Class, feature: Feature}
is: |
  join([join([feature_rank(character_class, feature, n), n], ' from level ')
        for n in feature_levels(character_class, feature)])
