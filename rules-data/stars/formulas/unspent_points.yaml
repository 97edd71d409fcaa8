name: Unspent attribute points
summary: What a new character has left to spend on attributes.
rule: starting-attributes
params: {scores: Attribute scores}
sum:
  - label: Points to spend
    is: attribute_points
  - label: "{{ attribute }}"
    for: attribute in attributes
    when: scores[attribute] != starting_attribute
    is: starting_attribute - scores[attribute]
