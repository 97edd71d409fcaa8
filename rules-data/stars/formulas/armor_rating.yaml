name: Armor that counts
summary: Which of an armor's ratings is used against a hit.
rule: defenses
params: {kind: Kind of damage, ballistic: Ballistic armor, energy: Energy armor}
cases:
  - label: Energy armor
    when: kind == 'energy'
    is: energy
  - label: No armor against melee
    when: kind == 'melee' and ballistic > 0 and rulings.melee_armor == 'none'
    is: 0
  - label: Ballistic armor
    is: ballistic
