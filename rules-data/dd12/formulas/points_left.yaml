name: Ability points left
rule: buying-scores
params: {scores: Score}
sum:
  - label: Points to spend
    is: point_buy_points
  - for: ability in scores
    label: "{{ ability }}"
    is: -scores[ability]
