name: Odds of a check
summary: The chance that a check succeeds, by how far the target is above your bonus.
rule: skill-checks
rests_on: [fudge_roll]
key: {label: Target minus bonus, type: range}
columns:
  chance:
    type: number
    unit: "%"
    decimals: 1
    is: 100 * chance_at_least(dice(fudge_dice, 'dF'), key)
rows:
  -4 or less:
  -3:
  -2:
  -1:
  0:
  1:
  2:
  3:
  4:
  5+:
