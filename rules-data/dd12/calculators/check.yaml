name: Ability check
aliases: [Skill check]
summary: The chance that a check or attack succeeds, and what a Sigma's features add to it.
rule: making-a-check
inputs:
  ability: {type: integer, label: Ability score, min: -9, max: 20, default: 2}
  skill: {type: integer, label: Skill bonus, min: 0, max: 20, default: 1}
  target: {type: integer, label: Target or Defense, when: not no_target, min: -99, max: 99, default: 15}
  modifier: {type: integer, label: Other modifiers, min: -99, max: 99, default: 0}
  advantage:
    label: Advantage or disadvantage
    help: We assume the best or worst two of 3d12.
    rule: advantage
    options: advantages
    default: neither
  purpose:
    label: Kind of roll
    help: "{{ '' if is_check else 'A Sigma’s features work only on ability checks.' }}"
    options: {check: Ability check, attack: Attack, save: Saving throw}
    default: check
    rule: gaps/what-counts-as-a-check
  sigma_features:
    type: group
    each: {when: is_check}
    inputs:
      expertise:
        rule: features/expertise
        options: {none: None, expertise: Expertise, infallible: Infallible}
        default: none
      assured_outcome: {type: toggle, label: Spend Assured Outcome, when: is_check and has_assured, rule: features/assured_outcome}
      overturn_the_odds:
        type: toggle
        label: Spend Overturn the Odds
        when: is_check and has_overturn
        help: Only if a die shows a 1.
        rule: features/overturn_the_odds
      compare: {type: toggle, label: Compare with and without, help: Shows the odds for each way of spending them.}
  has_assured: {type: toggle, label: Has a use of Assured Outcome, default: true, more: true}
  has_overturn: {type: toggle, label: Has a use of Overturn the Odds, default: true, more: true}
  no_target: {type: toggle, label: Roll without a target, more: true}
values:
  bonus:
    signed: true
    sum:
      - is: ability
      - is: skill
        rule: skill-bonuses
      - is: modifier
  needed:
    label: Roll needed
    show: headline
    when: not no_target
    rests_on: [check_roll]
    is: target - bonus
  with_and_without:
    label: With and without spending
    when: comparing
    is: |
      ([{'Spending': 'Nothing', 'Chance': percent(two_dice.plain)}]
       + ([{'Spending': 'Overturn the Odds', 'Chance': percent(two_dice.overturned)}] if has_overturn else [])
       + ([{'Spending': 'Assured Outcome', 'Chance': percent(one_die.assured)}] if can_assure else [])
       + ([{'Spending': 'Both', 'Chance': percent(one_die.both)}] if can_assure and has_overturn else []))
let:
  is_check: {label: It is an ability check, is: is_ability_check(purpose)}
  can_assure: has_assured and skill > 0
  comparing: not no_target and (compare or assured_outcome or overturn_the_odds)
  changed:
    label: A feature changes the roll
    is: expertise != 'none' or assured_outcome or overturn_the_odds
  least:
    label: Lowest roll without a 1
    sum:
      - when: expertise == 'infallible'
        is: infallible_floor
      - when: expertise == 'expertise'
        is: expertise_floor
  extra_dice:
    sum:
      - when: advantage != 'neither'
        is: 1
        rests_on: [advantage_dice]
  kept:
    label: Dice kept
    cases:
      - when: (expertise != 'none') + assured_outcome + overturn_the_odds > 1
        is: 1 if assured_outcome else 2
        rests_on: [sigma_features_together]
      - is: 1 if assured_outcome else 2
  # With disadvantage the extra die survives `highest`, so that `lowest` drops the best die.
  spared: extra_dice if advantage == 'disadvantage' else 0
checks:
  - id: features_need_skill
    when: expertise != 'none' or assured_outcome
    must: skill > 0
    else: Expertise and Assured Outcome work only with a skill that you have; enter its bonus.
    at: skill
    rule: features/assured_outcome
  - id: unusual_score
    kind: note
    must: lowest_score() <= ability <= max_score
    else: A score of {{ ability }} is outside a character's range of {{ lowest_score() }} to {{ max_score }}.
    at: ability
    rule: ability-scores
  - id: unusual_bonus
    kind: note
    must: skill <= max_skill_bonus
    else: A character's skill bonus stops at {{ signed(max_skill_bonus) }}.
    at: skill
    rule: raising-skills
rolls:
  attempt:
    label: Check
    rests_on: [check_roll]
    dice:
      dice: {roll: d12, count: kept + extra_dice, highest: kept + spared, lowest: kept, list: true}
    values:
      counted:
        label: Roll
        is: |
          (counted_roll(dice[0], assured_face if assured_outcome else dice[1], least, overturn_the_odds)
           if changed else sum(dice))
      total: counted + bonus
    let:
      in_words:
        cases:
          - when: counted == sum(dice)
            say: rolled {{ join(dice, ' and ') }}, bonus {{ signed(bonus) }}
          - say: rolled {{ join(dice, ' and ') }}, counted as {{ counted }}, bonus {{ signed(bonus) }}
      offer:
        cases:
          - when: dice[0] == 1 and is_check and not overturn_the_odds
            say: "; Overturn the Odds would make it {{ total - 1 + overturned_face }}"
          - is: "''"
    chart: total
    outcomes:
      success:
        show: headline
        when: not no_target
        is: total >= target
  # The last two rolls only fill in the table of what each feature is worth.
  two_dice:
    when: comparing
    dice:
      dice: {roll: d12, count: 2 + extra_dice, highest: 2 + spared, lowest: 2, list: true}
    outcomes:
      plain:
        show: hidden
        is: counted_roll(dice[0], dice[1], least, false) >= needed
      overturned:
        show: hidden
        is: plain if dice[0] > 1 else counted_roll(dice[0], dice[1], least, true) >= needed
  one_die:
    when: comparing and skill > 0
    dice:
      die: {roll: d12, count: 1 + extra_dice, highest: 1 + spared, lowest: 1}
    outcomes:
      assured:
        show: hidden
        is: counted_roll(die, assured_face, least, false) >= needed
      both:
        show: hidden
        rests_on: [sigma_features_together]
        is: counted_roll(die, assured_face, least, true) >= needed
