name: Sigma
summary: A versatile expert who gets by on knowledge and practical skill.
text: |
  Sigmas are mechanics, technicians, scientists, doctors, pilots, thieves, smugglers and other masters of a trade.
  They fight less well than Deltas, but nobody is better at solving a problem or finding a way out, and they know it.
  Some freelance for whoever pays and uses them best; others serve an organization, a crew or a military force.

  Starting [[rules/vitality|vitality]] is {{ this.vitality }} + Strength + Will. Take the free picks from skills
  [[rulings/sigma_free_skills|on neither of the Sigma's lists]].
vitality: 13
weapon_picks: 1
weapon_skills: [cold_weapons, energy_weapons, kinetic_weapons]
skill_picks: 2
class_skills:
  - computer
  - cybernetics
  - explosives
  - g_zero
  - gunnery
  - mechatronics
  - medicine
  - sleight_of_hand
  - tampering
  - trading
free_picks: 2
levels: sigma_levels
