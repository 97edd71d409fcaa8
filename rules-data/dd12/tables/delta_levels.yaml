name: Delta levels
aliases: [Delta table]
summary: What a Delta gains at each level.
rule: class-levels
key: {label: Level, type: range}
columns:
  features: {type: list, of: features, backlink: In the table of, hidden: true}
  # The same, with Chosen Weapons at the level that the reading in force gives it.
  gained:
    type: formula
    label: Features
    default: |
      ([feature for feature in this.features if feature != features.chosen_weapons]
       + ([features.chosen_weapons] if key == features.chosen_weapons.gained else [])) or ""
  makes: {type: text, label: Total so far, is: "totals_so_far(classes.delta, key)"}
  talent: {type: toggle}
rows:
  1: {features: [action_surge, danger_sense]}
  2: {talent: true}
  3: {features: [chosen_weapons]}
  4: {talent: true}
  5: {features: [extra_attack]}
  6: {talent: true}
  7: {features: [indomitable]}
  8: {talent: true}
  9: {features: [action_surge]}
  10: {talent: true}
  11: {features: [indomitable]}
  12: {talent: true}
  13: {features: [extra_attack]}
  14: {talent: true}
  15: {features: [indomitable]}
  16: {talent: true}
  17: {features: [action_surge]}
  18: {talent: true}
  19: {features: [specialized_weapons]}
  20: {talent: true}
