name: Times a feature is gained
summary: How many times a character has gained a feature, which is also its number of uses.
rule: class-levels
params: {character_class: Class, feature: Feature, level: Level}
is: len([n for n in feature_levels(character_class, feature) if n <= level])
