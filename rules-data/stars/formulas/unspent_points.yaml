name: Unspent attribute points
summary: What a new character has left to spend on attributes.
rule: starting-attributes
params: {scores: Attribute scores}
sum:
  - label: Points to spend
    is: attribute_points
  - label: An attribute at {{ score }}
    for: score in scores
    when: score != starting_attribute
    is: starting_attribute - score
