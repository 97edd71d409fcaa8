name: Skill cost
summary: The XP that it costs to raise a skill from one level to another, within your profession.
rule: buying-skills
params: {held: Level held, wanted: Level wanted}
sum:
  - for: level in range(held + 1, wanted + 1)
    label: Level {{ level }}
    is: xp_per_level * level
