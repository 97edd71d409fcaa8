name: Attributes
rule: starting-attributes
help: |
  Spend {{ attribute_points }} points. You may lower {{ attributes_lowered }} attribute to {{ lowest_attribute }}
  for one more.
inputs:
  starting_scores:
    type: points
    label: Starting attributes
    keys: attributes
    min: 0
    max: 30
    default: starting_attribute
values:
  points_left:
    is: unspent_points(starting_scores)
    show: headline
    rests_on: [attribute_limits]
  lowered:
    is: |
      [attribute for attribute in attributes if starting_scores[attribute] < starting_attribute]
    show: hidden
checks:
  - id: overspent
    must: points_left >= 0
    else: You have spent {{ attribute_points - points_left }} points, and have only {{ attribute_points }}. Lower an attribute.
    at: starting_scores
    rule: starting-attributes
  - id: unspent
    kind: incomplete
    must: points_left <= 0
    else: You have {{ points_left }} more to spend on attributes.
    at: starting_scores
    rule: starting-attributes
  - id: too_low
    for: attribute in lowered
    must: starting_scores[attribute] >= lowest_attribute
    else: "{{ attribute }} may not start below {{ lowest_attribute }}; you have {{ starting_scores[attribute] }}."
    at: starting_scores
    rule: starting-attributes
  - id: too_many_lowered
    must: len(lowered) <= attributes_lowered
    else: Only {{ attributes_lowered }} attribute may start below {{ starting_attribute }}; you have lowered {{ join(lowered, ' and ') }}.
    at: starting_scores
    rule: starting-attributes
