name: Skills that are only named
beside: [buying-skills, collections/skills]
text: |
  [[skills/ranged_weapons]], [[skills/alternate_energy]], [[skills/stress_analysis]] and [[skills/power_read]] appear
  only as prerequisites, and the rest of the game's skills do not appear at all. The builder lets you buy these four,
  or type in any other; your GM says what they do.
