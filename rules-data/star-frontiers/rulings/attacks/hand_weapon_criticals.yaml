name: Criticals with a hand weapon
kind: assumption
beside: [critical-hits, critical-misses]
book: It gives critical hits and misses among the rules for Gunnery, and does not say that other weapons have them.
ruling: |
  Only an attack with a [[skills/gunner]] skill can be critical. With a hand weapon, a natural 1–{{ critical_hit_roll }}
  is an ordinary hit whatever the total, and a natural {{ critical_miss_roll }}–00 hits or misses as it would for a gunner.
why: The book says that the base chance is the same for every weapon skill, and says no such thing of criticals.
default: gunnery_only
readings:
  gunnery_only: Only Gunner skills have criticals
  every_weapon: Every weapon has criticals
