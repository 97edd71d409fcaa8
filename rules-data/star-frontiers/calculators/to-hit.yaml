name: To-hit
aliases: [Attack odds, Chance to hit]
summary: The total for one attack, and its odds of a hit, a critical hit and a critical miss.
rule: attack-roll
inputs:
  ability:
    type: integer
    label: Strength or Dexterity
    when: rulings.half_ability == 'included'
    default: 50
    min: 0
    max: 200
    step: 5
  skill: {type: integer, label: Weapon skill level, default: 2, min: 0, max: 20}
  range:
    type: choice
    from: |
      [factor for factor in attack_modifiers if factor.kind == 'Range']
    note: "{{ signed(option.modifier) }}"
    default: point_blank
  movement:
    type: choice
    label: Target movement
    from: |
      [factor for factor in attack_modifiers if factor.kind == 'Target movement']
    note: "{{ signed(option.modifier) }}"
    optional: true
  cover:
    type: choice
    from: |
      [factor for factor in attack_modifiers if factor.kind == 'Cover']
    note: "{{ signed(option.modifier) }}"
    optional: true
  aim:
    type: choice
    from: |
      [factor for factor in attack_modifiers if factor.kind == 'Aim']
    note: "{{ signed(option.modifier) }}"
    count: any
    optional: true
  selective: {type: toggle, label: Selective Targeting, rule: selective-targeting}
  sharpshooter:
    type: integer
    label: Sharpshooter level
    when: selective
    default: 0
    min: 0
    max: 20
    rule: skills/sharpshooter
  targeting:
    type: integer
    label: Targeting program level
    default: 0
    min: 0
    max: 20
    rule: targeting-programs
  modifier:
    type: integer
    label: Other modifier
    help: Pilots, shields or anything else.
    default: 0
    min: -1000
    max: 1000
    step: 5
    unit: "%"
  size:
    type: choice
    label: Target size
    from: |
      [factor for factor in attack_modifiers if factor.kind == 'Target size']
    note: "{{ signed(option.modifier) }}"
    optional: true
    more: true
  conditions:
    type: choice
    from: |
      [factor for factor in attack_modifiers if factor.kind == 'Condition']
    note: "{{ signed(option.modifier) }}"
    count: any
    optional: true
    more: true
  air_or_space: {type: toggle, label: Air or space attack, rule: cover, more: true}
  observer:
    type: integer
    label: Forward Observer level
    default: 0
    min: 0
    max: 20
    rule: skills/forward_observer
    more: true
  turn:
    type: integer
    label: Turn of observed fire
    when: observer > 0
    default: 1
    min: 1
    max: 1000
    more: true

values:
  chance:
    label: To-hit total
    show: headline
    unit: "%"
    sum:
      - label: Base chance
        is: base_chance(ability, skill)
      - label: Targeting program
        is: targeting_per_level * targeting
        when: targeting > 0
        rule: targeting-programs
      - label: Selective Targeting
        is: selective_modifier(sharpshooter)
        when: selective
      - for: factor in [range, movement, size, None if air_or_space else cover] + aim + conditions
        when: factor and factor.modifier != 0
        label: "{{ factor.kind }}: {{ factor }}"
        is: factor.modifier
        rule: other-modifiers
        rests_on: [alpha_dawn_modifiers]
      - label: Forward Observer
        is: observer_bonus(observer, turn)
        when: observer > 0
        rule: skills/forward_observer
      - label: Other modifier
        is: modifier
        when: modifier != 0
  selective_cost:
    label: Penalty for aiming at one spot
    when: selective
    unit: "%"
    is: selective_modifier(sharpshooter)
  hits_on:
    label: Roll at or below
    is: highest_hit(chance)

checks:
  - id: cover_ignored
    kind: note
    must: not (cover and air_or_space)
    else: Cover is not counted against an air or space attack.
    at: cover
    rule: cover

rolls:
  attack:
    dice:
      roll: d100
    outcomes:
      hit:
        is: roll <= hits_on
        show: headline
      critical_hit:
        is: is_critical_hit(roll, chance)
        rule: critical-hits
      critical_miss:
        is: is_critical_miss(roll, chance)
        rule: critical-misses
    otherwise: Miss
