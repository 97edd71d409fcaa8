name: Attribute points
aliases: [Point buy]
summary: Spend a new character's points, and see the damage pools that they give.
text: Enter the scores before any bonus from a [[home-system|home system]].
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
      [str, dex, end, int, soc, edu]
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
    else: You have spent {{ -points_left }} too many. Lower an attribute.
    rule: starting-attributes
  - id: unspent
    kind: incomplete
    must: points_left <= 0
    else: You have {{ points_left }} more to spend on attributes.
    rule: starting-attributes
  - id: too_low
    must: min(scores) >= lowest_attribute
    else: No attribute may start below {{ lowest_attribute }}; you have one at {{ min(scores) }}.
    rule: starting-attributes
  - id: too_many_lowered
    must: len([score for score in scores if score < starting_attribute]) <= attributes_lowered
    else: Only {{ attributes_lowered }} attribute may start below {{ starting_attribute }}. Raise the others.
    rule: starting-attributes
