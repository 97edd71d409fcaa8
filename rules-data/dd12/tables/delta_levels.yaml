name: Delta levels
aliases: [Delta table]
summary: What a Delta gains at each level.
rule: class-levels
key: {label: Level, type: range}
columns:
  features: {type: list, of: features, backlink: In the table of}
  makes: {type: text, label: Total so far}
  talent: {type: toggle}
rows:
  1: {features: [action_surge, danger_sense], makes: 1 use of Action Surge}
  2: {talent: true}
  3: {features: [chosen_weapons]}
  4: {talent: true}
  5: {features: [extra_attack], makes: 2 attacks}
  6: {talent: true}
  7: {features: [indomitable], makes: 1 use}
  8: {talent: true}
  9: {features: [action_surge], makes: 2 uses}
  10: {talent: true}
  11: {features: [indomitable], makes: 2 uses}
  12: {talent: true}
  13: {features: [extra_attack], makes: 3 attacks}
  14: {talent: true}
  15: {features: [indomitable], makes: 3 uses}
  16: {talent: true}
  17: {features: [action_surge], makes: 3 uses}
  18: {talent: true}
  19: {features: [specialized_weapons]}
  20: {talent: true}
