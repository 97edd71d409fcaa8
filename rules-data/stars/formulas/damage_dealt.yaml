name: Damage dealt
summary: What a weapon's dice come to, and never less than 0.
rule: taking-damage
params: {rolled: Damage rolled}
cases:
  - {when: rolled < 0, is: 0, rests_on: [least_damage]}
  - is: rolled
