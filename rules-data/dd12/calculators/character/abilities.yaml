name: Abilities
rule: ability-scores
help: Set your scores before any increase from your species.
inputs:
  method:
    options: {bought: Point-buy, rolled: Roll}
    default: bought
    chance: {leave: true}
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
    let:
      score: rolled_scores[dice].score
  base:
    type: points
    label: Scores
    help: "{{ advice }}"
    keys: abilities
    min: -9
    max: 20
uses:
  buy:
    calculator: point-buy
    when: method == 'bought'
    given: {cmb: base.cmb, str: base.str, dex: base.dex, per: base.per, int: base.int, wil: base.wil, tec: base.tec}
    at: base
values:
  points_left:
    show: headline
    when: method == 'bought'
    rule: buying-scores
    is: buy.points_left
let:
  advice:
    cases:
      - when: method == 'bought'
        say: Share out {{ point_buy_points }} points, at most {{ point_buy_cap }} each.
      - say: "Give one rolled score to each ability: {{ to_assign }}."
  rolled: sorted([throw.score for throw in throws]) if method == 'rolled' else None
  to_assign: join(rolled) if method == 'rolled' else None
  # A 0 may be a score that is not placed yet, so only the others are matched to the rolls.
  placed: "[base[ability] for ability in base]"
checks:
  - each: {when: method == 'rolled', at: base, rule: rolling-scores}
    checks:
      - id: score_not_rolled
        for: score in unique(placed)
        must: sum([s == score for s in placed]) <= sum([s == score for s in rolled])
        else: Too many abilities have a score of {{ score }}. You rolled {{ to_assign }}.
      - id: roll_not_assigned
        kind: incomplete
        must: len(placed) >= len([s for s in rolled if s != 0])
        else: Some of your rolled scores ({{ to_assign }}) have no ability yet.
