name: Unspent attribute points
summary: What a new character has left to spend on attributes.
rule: starting-attributes
params: {scores: Attribute scores}
sum:
  - label: Points to spend
    is: attribute_points
  - label: Spent above {{ starting_attribute }}
    is: -sum([score - starting_attribute for score in scores if score > starting_attribute])
  - label: Freed by going below {{ starting_attribute }}
    is: sum([starting_attribute - score for score in scores if score < starting_attribute])
    when: min(scores) < starting_attribute
