name: Delta
summary: A professional fighter, unmatched with weapons and tactics.
text: |
  Deltas are soldiers, raiders, mercenaries, lone warriors and assault troops, who fight for glory, pay or the thrill
  of it. Each favors particular weapons and tactics. They are fit, disciplined and confident, and keep their heads in
  danger. Most were trained by a mentor or a military force, though many learned in the field.

  Starting [[rules/vitality|vitality]] is {{ this.vitality }} + Strength + Will.
vitality: 15
weapon_picks: 2
weapon_skills: [cold_weapons, energy_weapons, kinetic_weapons, natural_weapons]
skill_picks: 3
class_skills:
  - alertness
  - athletics
  - climbing
  - computer
  - explosives
  - fortitude
  - g_zero
  - gunnery
  - inspection
  - intimidation
  - medicine
  - piloting
  - reflex
  - stamina
  - stealth
  - survival
  - swimming
  - throwing
  - warfare
  - wrestling
levels: delta_levels
