name: Sharpshooter
summary: Hit the exact spot that you aim for.
psa: gunnery
requires_one: {ranged_weapons: 3, gunner: 3}
per_weapon_class: true
author: William S. Signs
numbers:
  sharpshooter_per_level: {label: Bonus per level, is: 5}
text: |
  Each level takes [[rulings/sharpshooter_bonus|{{ sharpshooter_per_level }}%]] off the {{ selective_penalty }}%
  penalty for [[rules/selective-targeting]]. You learn this skill separately for each class of weapon.
