name: Load limit
rule: carrying-capacity
params: {str: Strength}
sum:
  - label: Base
    is: base_capacity
  - label: Strength
    is: capacity_per_strength * str
