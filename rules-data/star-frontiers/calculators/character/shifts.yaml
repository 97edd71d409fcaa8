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
    chance: {between: [-largest_shift, largest_shift]}
    note: >-
      {{ key.first.abbreviation }} {{ scores[key.first] }}, {{ key.second.abbreviation }} {{ scores[key.second] }}

values:
  initiative:
    label: Initiative modifier
    is: initiative_modifier(scores.rs)
    when: scores.rs > 0
    rule: initiative
  punch: {label: Punching damage, is: "punching[scores.str].damage", when: scores.str in punching, rule: punch}

let:
  scores:
    label: Ability scores
    so_far: true
    tally:
      - for: purchase in pair_scores
        label: Pair's score
        is: "{purchase.pair.first: purchase.score, purchase.pair.second: purchase.score}"
        rule: point-buy
      - for: purchase in pair_scores
        when: purchase.score
        label: "{{ race }}"
        is: "{purchase.pair.first: purchase.racial, purchase.pair.second: purchase.racial}"
        rule: race
      - for: purchase in pair_scores
        when: purchase.score
        label: Shift
        is: "{purchase.pair.first: shifts[purchase.pair], purchase.pair.second: -shifts[purchase.pair]}"
        rule: shifts
