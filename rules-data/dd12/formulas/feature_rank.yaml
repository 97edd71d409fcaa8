name: Times gained
summary: How many times a class's table has listed a feature by a level, which is also its number of uses.
rule: class-levels
params: {character_class: Class, feature: Feature, level: Level}
is: len([step for step in feature_levels(character_class, feature) if step <= level])
