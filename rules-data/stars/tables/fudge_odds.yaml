name: Odds of a check
summary: The chance that a check succeeds, by how far the target is above your bonus.
rule: skill-checks
rests_on: [fudge_roll]
key: {label: Target minus bonus, type: range}
columns:
  chance: {type: number, unit: "%"}
rows:
  -4 or less: 100
  -3: 98.8
  -2: 93.8
  -1: 81.5
  0: 61.7
  1: 38.3
  2: 18.5
  3: 6.2
  4: 1.2
  5+: 0
