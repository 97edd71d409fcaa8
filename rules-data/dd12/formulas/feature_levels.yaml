name: Levels that give a feature
summary: The levels at which a class's table lists a feature.
rule: class-levels
params: {character_class: Class, feature: Feature}
is: "[level for level in character_class.levels if feature in character_class.levels[level].features]"
