name: Death Threshold total
rule: death-threshold
params: {str: Strength, wil: Will}
sum:
  - label: Base
    is: base_death_threshold
  - label: Strength
    is: str
  - label: Will
    is: wil
