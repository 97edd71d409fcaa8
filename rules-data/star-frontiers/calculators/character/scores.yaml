name: Scores
help: >-
  Hand out {{ join(starting_scores()) }} among the four pairs. You can then buy any pair up, or sell it down for XP.
rule: point-buy
inputs:
  pair_scores:
    type: rows
    label: Ability pairs
    for: pair in pairs
    title: "{{ pair }}"
    inputs:
      start:
        type: choice
        label: Starting score
        from: unique(starting_scores())
        note: "{{ 'taken' if taken[option] >= sum(score == option for score in starting_scores()) else '' }}"
      bought:
        type: choice
        label: Buy up or sell down
        when: start
        from: score_prices
        note: "{{ signed(-pair_price(start, option)) }} XP"
        optional: true
    values:
      taken:
        label: Starting scores of the other pairs
        show: hidden
        so_far: true
        tally:
          - for: other in pair_scores
            when: other.row != row
            to: other.start
            is: 1
      price:
        label: Price in XP
        show: hidden
        is: pair_price(start, bought) if bought else 0
      score:
        label: Pair's score
        show: hidden
        is: bought if bought else start
      racial:
        label: Race modifier
        show: hidden
        is: race_modifier(race, pair)

values:
  starts_used:
    show: hidden
    so_far: true
    tally:
      - for: purchase in pair_scores
        to: purchase.start
        is: 1

checks:
  - id: starting_scores
    for: score in starts_used
    must: starts_used[score] <= sum(start == score for start in starting_scores())
    else: Too many pairs start at {{ score }}. Hand out {{ join(starting_scores()) }}, one to each pair.
    at: pair_scores
    rule: point-buy
