name: Unspent attribute points
summary: What a new character has left to spend on attributes.
rule: starting-attributes
params: {scores: Score}
sum:
  - label: Points to spend
    is: attribute_points
  - label: "{{ attribute }}"
    for: attribute in attributes
    is: starting_attribute - scores[attribute]
