name: Cost to raise an ability
rule: raising-abilities
params: {score: Current score}
cases:
  - when: ability_cost_factor * score < least_ability_cost
    is: least_ability_cost
    rests_on: [advancement_start]
  - is: ability_cost_factor * score
