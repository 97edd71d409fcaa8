name: Cost out of profession
summary: The normal cost times the GM's multiplier, or times the one that we assume.
rule: buying-skills
rests_on: [out_of_profession]
params: {held: Level held, wanted: Level wanted, multiplier: GM's multiplier}
cases:
  - when: multiplier is not None
    is: skill_cost(held, wanted) * multiplier
  - is: skill_cost(held, wanted) * out_of_profession_multiplier
