name: Ability scores
aliases: [Point-buy calculator]
summary: Your eight scores after buying, race and shifts, and the XP left for skills.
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
    help: You end with STR {{ str }} and STA {{ sta }}.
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
    help: You end with DEX {{ dex }} and RS {{ rs }}.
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
    help: You end with INT {{ int }} and LOG {{ log }}.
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
    help: You end with PER {{ per }} and LDR {{ ldr }}.
    default: 0
    min: -100
    max: 100
    rule: shifts

values:
  xp_left:
    label: XP left for skills
    show: headline
    when: all(starts[pair] in score_prices and purchases[pair] in score_prices for pair in pairs)
    sum:
      - label: Starting XP
        is: starting_xp
        rule: point-buy
      - for: pair in pairs
        label: "{{ pair }}"
        is: -pair_price(starts[pair], purchases[pair])
        when: purchases[pair] != starts[pair]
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
    rule: mentalists
    rests_on: [creation_order]
    cases:
      - when: int >= mentalist_intuition
        label: Intuition {{ int }} is enough
        is: true
      - label: They need Intuition {{ mentalist_intuition }}
        is: false
  starts:
    label: Starting scores
    show: hidden
    is: |
      {pairs.str_sta: str_sta_start, pairs.dex_rs: dex_rs_start,
       pairs.int_log: int_log_start, pairs.per_ldr: per_ldr_start}
  purchases:
    label: Bought scores
    show: hidden
    is: |
      {pairs.str_sta: str_sta_bought, pairs.dex_rs: dex_rs_bought,
       pairs.int_log: int_log_bought, pairs.per_ldr: per_ldr_bought}
  shifts:
    show: hidden
    is: |
      {pairs.str_sta: str_sta_shift, pairs.dex_rs: dex_rs_shift,
       pairs.int_log: int_log_shift, pairs.per_ldr: per_ldr_shift}

checks:
  - id: starting_scores
    must: sorted([starts[pair] for pair in pairs]) == sorted(starting_scores())
    else: >-
      Start the pairs at {{ join(starting_scores()) }}, in any order; you have
      {{ join([starts[pair] for pair in pairs]) }}.
    rule: point-buy
  - id: priced_score
    for: pair in pairs
    must: purchases[pair] in score_prices
    else: >-
      {{ pair }} cannot be bought at {{ purchases[pair] }}. Choose one of {{ join([score for score in score_prices]) }}.
    rule: point-buy
  - id: shift_limit
    for: pair in pairs
    must: abs(shifts[pair]) <= largest_shift
    else: Shift at most {{ largest_shift }} points within {{ pair }}; you have moved {{ abs(shifts[pair]) }}.
    rule: shifts
