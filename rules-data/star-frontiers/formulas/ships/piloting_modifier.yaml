name: Pilot's modifier
summary: What a pilot adds to the ship's attacks and takes off the enemy's.
rule: pilots-in-combat
params:
  vehicular_combat: Vehicular Combat level
  starship_pilot: Starship Pilot level
  program: Program level
  adf: ADF
  mr: MR
  hull_size: Hull Size
sum:
  - label: Vehicular Combat
    is: vehicular_combat_per_level * vehicular_combat
    when: vehicular_combat > 0
    rule: skills/vehicular_combat
  - label: Vehicular Combat program
    is: combat_program_per_level * program
    when: vehicular_combat > 0 and program > 0
    rule: combat-programs
    rests_on: [program_bonus]
  - label: Starship Pilot
    is: pilot_per_level * starship_pilot
    when: vehicular_combat == 0
    rule: skills/starship_pilot
  - label: ADF
    is: adf
    when: vehicular_combat == 0 or rulings.vehicular_combat_adf == 'with_adf'
  - label: MR
    is: mr
  - label: Hull Size
    is: -hull_size
