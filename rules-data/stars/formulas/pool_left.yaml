name: Pool left after a hit
summary: What remains in the Strength or Dexterity pool once damage has gone past Endurance.
rule: taking-damage
params: {pool: Pool before the hit, damage: Damage past Endurance, ahead: Pool that takes it first}
cases:
  - when: damage > ahead
    is: max(0, pool - (damage - ahead))
    rests_on: [damage_overflow]
  - is: pool
