name: Scores
help: >-
  Hand out {{ join(starting_scores()) }} among the four pairs. You can then buy any pair up, or sell it down for XP.
rule: point-buy
inputs:
  pair_scores:
    type: rows
    label: Ability pairs
    for: pair in pairs
    fold: true
    title: "{{ pair }}"
    summary: "{{ receipt }}"
    inputs:
      start:
        label: Starting score
        from: unique(starting_scores())
        chance: {weight: "sum(score == option for score in starting_scores()) - taken[option]"}
        note: "{{ 'taken' if taken[option] >= sum(score == option for score in starting_scores()) else '' }}"
      bought:
        label: Buy up or sell down
        when: start
        from: score_prices
        note: "{{ signed(-pair_price(start, option)) }} XP"
        optional: true
        blank_as: start
        chance: {weight: 6 if option >= start else option >= start - 15}
    let:
      taken:
        so_far: true
        tally:
          - {for: other in pair_scores, when: other.row != row, to: other.start, is: 1}
      price: {label: Price in XP, is: "pair_price(start, bought) if bought else 0"}
      score: {label: Pair's score, is: bought or start}
      receipt:
        cases:
          - {when: price == 0, say: "{{ score }}"}
          - say: "{{ score }}, from {{ start }} for {{ signed(-price) }} XP"
      racial: {label: Race modifier, is: "race_modifier(race, pair)"}
