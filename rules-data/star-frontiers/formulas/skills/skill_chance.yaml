name: Chance of a risky skill
summary: So much per level, but never enough to reach the rolls that bring disaster.
rule: skill-rolls
rests_on: [rolling_under]
params: {level: Skill level, per_level: Chance per level}
cases:
  - when: per_level * level < disaster_roll
    is: per_level * level
  - label: The highest rolls always fail
    is: disaster_roll - 1
