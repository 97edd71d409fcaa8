name: Shifts
help: >-
  Move up to {{ largest_shift }} points within each pair, if you like. A positive number raises the first ability and
  lowers the second.
rule: shifts
inputs:
  shifts:
    type: points
    label: Points shifted
    keys: pairs
    min: -100
    max: 100
    note: >-
      {{ key.first.abbreviation }} {{ scores[key.first] }}, {{ key.second.abbreviation }} {{ scores[key.second] }}

values:
  scores:
    label: Ability scores
    show: hidden
    so_far: true
    tally:
      - for: purchase in pair_scores
        is: |
          {purchase.pair.first: purchase.first, purchase.pair.second: purchase.second}
        label: "{{ purchase.pair }}, after race and shift"
  initiative:
    label: Initiative modifier
    is: initiative_modifier(scores.rs)
    when: scores.rs > 0
    rule: initiative
  punch:
    label: Punching damage
    is: punching[scores.str].damage
    when: scores.str in punching
    rule: punch

checks:
  - id: shift_limit
    for: pair in shifts
    must: abs(shifts[pair]) <= largest_shift
    else: Shift at most {{ largest_shift }} points within {{ pair }}; you have moved {{ abs(shifts[pair]) }}.
    at: shifts
    rule: shifts
