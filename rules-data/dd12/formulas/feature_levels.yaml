name: Levels that give a feature
summary: The levels at which a class's table lists a feature.
rule: class-levels
params: {character_class: Class, feature: Feature}
cases:
  - when: character_class not in feature.classes
    is: "[]"
  - when: feature == 'chosen_weapons' and rulings.chosen_weapons_level == 'first'
    is: "[1]"
  - is: "[n for n in character_class.levels if feature in character_class.levels[n].features]"
