name: Totals so far
summary: What the features that a level lists have come to by then.
rule: class-levels
params: {character_class: Class, level: Level}
is: |
  join([total_in_words(character_class, feature, level)
        for feature in character_class.levels[level].features if feature.counts or feature.recharge])
