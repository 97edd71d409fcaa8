name: Vehicular Combat
aliases: [Vehicular Combat (Starship)]
summary: Dodge enemy fire and bring your own ship's weapons to bear.
psa: piloting
requires: {starship_pilot: 1}
author: William S. Signs
numbers:
  vehicular_combat_per_level: {label: Bonus per level, is: 10}
text: |
  You do not roll this skill. It gives a modifier of {{ vehicular_combat_per_level }} points per level, plus the ship's
  [[rulings/vehicular_combat_adf|{{ 'ADF and MR' if rulings.vehicular_combat_adf == 'with_adf' else 'MR' }}]],
  minus its Hull Size. Everyone aboard adds it to their attacks, you
  included, and enemies subtract it from theirs. A [[rules/combat-programs|program]] can raise it.

  ![[calculators/piloting]]
