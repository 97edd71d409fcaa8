name: Ability scores
aliases: [Point-buy calculator]
summary: Buy the four pairs, apply a race and shift points, and see the scores and the XP left for skills.
rule: point-buy
inputs:
  race: {type: choice, from: races, default: human, rule: race}

  str_sta_start:
    type: integer
    group: Strength/Stamina
    label: Starting score
    default: 45
    min: 0
    max: 200
    step: 10
  str_sta_bought:
    type: integer
    group: Strength/Stamina
    label: Bought up or down to
    default: str_sta_start
    min: 0
    max: 200
    step: 5
  str_sta_shift:
    type: integer
    group: Strength/Stamina
    label: Shift to Strength
    default: 0
    min: -100
    max: 100
    rule: shifts

  dex_rs_start:
    type: integer
    group: Dexterity/Reaction Speed
    label: Starting score
    default: 65
    min: 0
    max: 200
    step: 10
  dex_rs_bought:
    type: integer
    group: Dexterity/Reaction Speed
    label: Bought up or down to
    default: dex_rs_start
    min: 0
    max: 200
    step: 5
  dex_rs_shift:
    type: integer
    group: Dexterity/Reaction Speed
    label: Shift to Dexterity
    default: 0
    min: -100
    max: 100
    rule: shifts

  int_log_start:
    type: integer
    group: Intuition/Logic
    label: Starting score
    default: 55
    min: 0
    max: 200
    step: 10
  int_log_bought:
    type: integer
    group: Intuition/Logic
    label: Bought up or down to
    default: int_log_start
    min: 0
    max: 200
    step: 5
  int_log_shift:
    type: integer
    group: Intuition/Logic
    label: Shift to Intuition
    default: 0
    min: -100
    max: 100
    rule: shifts

  per_ldr_start:
    type: integer
    group: Personality/Leadership
    label: Starting score
    default: 45
    min: 0
    max: 200
    step: 10
  per_ldr_bought:
    type: integer
    group: Personality/Leadership
    label: Bought up or down to
    default: per_ldr_start
    min: 0
    max: 200
    step: 5
  per_ldr_shift:
    type: integer
    group: Personality/Leadership
    label: Shift to Personality
    default: 0
    min: -100
    max: 100
    rule: shifts

values:
  xp_left:
    label: XP left for skills
    show: headline
    when: all(score in score_prices for score in starts + purchases)
    sum:
      - label: Starting XP
        is: starting_xp
        rule: point-buy
      - label: Strength/Stamina
        is: -pair_price(str_sta_start, str_sta_bought)
        when: str_sta_bought != str_sta_start
      - label: Dexterity/Reaction Speed
        is: -pair_price(dex_rs_start, dex_rs_bought)
        when: dex_rs_bought != dex_rs_start
      - label: Intuition/Logic
        is: -pair_price(int_log_start, int_log_bought)
        when: int_log_bought != int_log_start
      - label: Personality/Leadership
        is: -pair_price(per_ldr_start, per_ldr_bought)
        when: per_ldr_bought != per_ldr_start
  str:
    label: Strength
    is: ability_score(str_sta_bought, race.str_sta, str_sta_shift)
  sta:
    label: Stamina
    is: ability_score(str_sta_bought, race.str_sta, -str_sta_shift)
  dex:
    label: Dexterity
    is: ability_score(dex_rs_bought, race.dex_rs, dex_rs_shift)
  rs:
    label: Reaction Speed
    is: ability_score(dex_rs_bought, race.dex_rs, -dex_rs_shift)
  int:
    label: Intuition
    is: ability_score(int_log_bought, race.int_log, int_log_shift)
  log:
    label: Logic
    is: ability_score(int_log_bought, race.int_log, -int_log_shift)
  per:
    label: Personality
    is: ability_score(per_ldr_bought, race.per_ldr, per_ldr_shift)
  ldr:
    label: Leadership
    is: ability_score(per_ldr_bought, race.per_ldr, -per_ldr_shift)
  initiative:
    label: Initiative modifier
    is: initiative_modifier(rs)
    rule: initiative
  punch:
    label: Punching damage
    is: punching[str].damage
    when: str in punching
    rule: punch
  mentalist:
    label: May learn Mentalist skills
    is: int >= mentalist_intuition
    rule: mentalists
    rests_on: [creation_order]
  starts:
    show: hidden
    is: |
      [str_sta_start, dex_rs_start, int_log_start, per_ldr_start]
  purchases:
    show: hidden
    is: |
      [str_sta_bought, dex_rs_bought, int_log_bought, per_ldr_bought]

checks:
  - id: starting_scores
    must: sorted(starts) == starting_scores()
    else: Start the pairs at {{ join(starting_scores()) }}, in any order; you have {{ join(starts) }}.
    rule: point-buy
  - id: priced_score
    for: score in unique(purchases)
    must: score in score_prices
    else: A pair cannot be bought at {{ score }}. Choose one of {{ join([s for s in score_prices]) }}.
    rule: point-buy
  - id: shift_limit
    for: shift in unique([str_sta_shift, dex_rs_shift, int_log_shift, per_ldr_shift])
    must: abs(shift) <= largest_shift
    else: Shift at most {{ largest_shift }} points within a pair; you have moved {{ abs(shift) }}.
    rule: shifts
