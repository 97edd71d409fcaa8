name: Danger Sense bonus
rule: features/danger_sense
params: {cmb: Combativity}
cases:
  - when: cmb < 0
    label: A penalty
    is: floor(cmb / 2)
    rests_on: [negative_danger_sense]
  - is: floor(cmb / 2)
