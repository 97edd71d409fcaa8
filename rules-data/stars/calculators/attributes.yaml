name: Attribute points
aliases: [Point buy]
summary: Spend a new character's points, and see the damage pools that they give.
text: |
  Enter the scores before any bonus from a [[home-system|home system]]. Each starts at {{ starting_attribute }}, and you
  have {{ attribute_points }} points to add.
rule: starting-attributes
inputs:
  str: {type: integer, label: Strength, min: 0, max: 30, default: 4}
  dex: {type: integer, label: Dexterity, min: 0, max: 30, default: 4}
  end: {type: integer, label: Endurance, min: 0, max: 30, default: 4}
  int: {type: integer, label: Intelligence, min: 0, max: 30, default: 4}
  soc: {type: integer, label: Social, min: 0, max: 30, default: 3}
  edu: {type: integer, label: Education, min: 0, max: 30, default: 4}
values:
  scores:
    is: |
      {'str': str, 'dex': dex, 'end': end, 'int': int, 'soc': soc, 'edu': edu}
    show: hidden
  lowered:
    is: |
      [attribute for attribute in attributes if scores[attribute] < starting_attribute]
    show: hidden
  points_left:
    is: unspent_points(scores)
    show: headline
    rests_on: [attribute_limits]
  end_pool:
    label: Endurance pool
    is: pool_size(end)
  str_pool:
    label: Strength pool
    is: pool_size(str)
  dex_pool:
    label: Dexterity pool
    is: pool_size(dex)
checks:
  - id: overspent
    must: points_left >= 0
    else: You have spent {{ attribute_points - points_left }} points, and have only {{ attribute_points }}. Lower an attribute.
    rule: starting-attributes
  - id: unspent
    kind: incomplete
    must: points_left <= 0
    else: You have {{ points_left }} more to spend on attributes.
    rule: starting-attributes
  - id: too_low
    for: attribute in lowered
    must: scores[attribute] >= lowest_attribute
    else: "{{ attribute }} may not start below {{ lowest_attribute }}; you have {{ scores[attribute] }}."
    rule: starting-attributes
  - id: too_many_lowered
    must: len(lowered) <= attributes_lowered
    else: Only {{ attributes_lowered }} attribute may start below {{ starting_attribute }}; you have lowered {{ join(lowered, ' and ') }}.
    rule: starting-attributes
