name: Sharpshooter
summary: Each level takes {{ sharpshooter_per_level }}% off the penalty for aiming at one spot on a target.
psa: gunnery
requires_one: {ranged_weapons: 3, gunner: 3}
per_weapon_class: true
author: William S. Signs
numbers:
  sharpshooter_per_level: {label: Bonus per level, is: 5}
text: |
  [[rules/selective-targeting]] normally costs {{ selective_penalty }}%. This skill can cancel that, but
  [[rulings/sharpshooter_bonus|never turns it into a bonus]]. You learn it separately for each class of weapon.
