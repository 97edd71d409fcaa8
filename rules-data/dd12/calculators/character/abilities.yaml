name: Abilities
rule: ability-scores
help: Set your scores before any increase from your species.
inputs:
  method:
    type: choice
    options: {bought: Point-buy, rolled: Roll}
    default: bought
  throws:
    type: rows
    label: Your rolls
    when: method == 'rolled'
    rule: rolling-scores
    for: n in range(1, len(abilities) + 1)
    title: Roll {{ n }}
    summary: Score {{ score }}
    roll_all: Roll them all
    inputs:
      dice: {type: integer, label: Total of 3d6, min: 3, max: 18, roll: 3d6}
    values:
      score:
        show: hidden
        is: rolled_scores[dice].score
  base:
    type: points
    label: Scores
    help: "{{ advice }}"
    keys: abilities
    min: -9
    max: 20
values:
  advice:
    show: hidden
    cases:
      - when: method == 'bought'
        say: Share out {{ point_buy_points }} points, at most {{ point_buy_cap }} each.
      - say: "Give one rolled score to each ability: {{ to_assign }}."
  points_left:
    show: headline
    when: method == 'bought'
    rule: buying-scores
    is: points_left(base)
  rolled:
    when: method == 'rolled'
    show: hidden
    is: sorted([throw.score for throw in throws])
  # A 0 may be a score that is not placed yet, so only the others are matched to the rolls.
  placed:
    show: hidden
    is: "[base[ability] for ability in base]"
  to_assign:
    label: Scores to assign
    show: hidden
    when: method == 'rolled'
    is: join(rolled)
checks:
  - id: score_cap
    when: method == 'bought'
    for: ability in base
    must: base[ability] <= point_buy_cap
    else: Lower {{ ability }} to {{ point_buy_cap }}, the most that you can buy.
    at: base
    rule: buying-scores
  - id: score_floor
    when: method == 'bought'
    for: ability in base
    must: base[ability] >= 0
    else: Raise {{ ability }} to 0; you cannot sell a score for points.
    at: base
    rule: buying-scores
  - id: overspent
    when: method == 'bought'
    must: points_left >= 0
    else: You have spent {{ total(base) }} of {{ point_buy_points }} points; take back {{ -points_left }}.
    at: base
    rule: buying-scores
  - id: unspent
    kind: incomplete
    when: method == 'bought'
    must: points_left <= 0
    else: Spend {{ points_left }} more of your {{ point_buy_points }} ability points.
    at: base
    rule: buying-scores
  - id: score_not_rolled
    when: method == 'rolled'
    for: score in unique(placed)
    must: sum([s == score for s in placed]) <= sum([s == score for s in rolled])
    else: Too many abilities have a score of {{ score }}. You rolled {{ to_assign }}.
    at: base
    rule: rolling-scores
  - id: roll_not_assigned
    kind: incomplete
    when: method == 'rolled'
    must: len(placed) >= len([s for s in rolled if s != 0])
    else: Some of your rolled scores ({{ to_assign }}) have no ability yet.
    at: base
    rule: rolling-scores
