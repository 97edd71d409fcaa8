name: Chosen Weapons
classes: [delta]
gained: 1 if rulings.chosen_weapons_level == 'first' else feature_levels(classes.delta, this)[0]
numbers:
  chosen_weapon_damage: {label: Chosen Weapons, is: 1}
summary: With one type of weapon you deal {{ signed(chosen_weapon_damage) }} damage, ignore Strength requirements and have advantage against being disarmed.
text: |
  Pick one weapon skill that you have ({{ join(classes.delta.weapon_skills) }}). With weapons of that type:

  - A hit deals {{ signed(chosen_weapon_damage) }} damage.
  - Their Strength requirements do not apply to you.
  - Checks against being disarmed have [[rules/advantage|advantage]].
