name: Character builder
summary: Make a character step by step, with a sheet to save, share and print.
rule: chapters/creation
saves: character
chance: {names: our_names, strength: overspent}
steps: [scores, race, shifts, psas, skills, details]

inputs:
  attack_ability:
    label: Attack with
    from: "[abilities.dex, abilities.str]"
    default: dex
    rule: gaps/which-ability
  attack_range:
    label: Range
    from: modifiers_of('range')
    note: "{{ signed(option.modifier) }}"
    default: point_blank
  attack_modifier:
    type: integer
    label: Other modifier
    help: "{{ aboard_hint }}"
    default: 0
    min: -1000
    max: 1000
    step: 5
    unit: "%"
  aboard:
    type: toggle
    label: Firing the guns of the ship that you fly
    help: Adds your pilot's modifier, {{ signed(pilot_modifier) }}%, to Gunner skills.
    when: best_gunnery and pilot_modifier is not None
    default: true
    rule: pilots-in-combat
  own_ship:
    each: {type: integer, optional: true, min: 0, max: 100}
    inputs:
      ship_adf: {label: ADF}
      ship_mr:
        label: MR
        help: "{{ '' if ship_is_rated else 'Enter ADF and MR to get your modifier in a fight.' }}"
      ship_hull: {label: Hull Size, help: "If blank, the one that you fly best: {{ best_hull }}.", min: 1, max: 200}

uses:
  buy:
    calculator: abilities
    given:
      str_sta_start: pair_scores.by_key.str_sta.start
      dex_rs_start: pair_scores.by_key.dex_rs.start
      int_log_start: pair_scores.by_key.int_log.start
      per_ldr_start: pair_scores.by_key.per_ldr.start
      str_sta_shift: shifts.str_sta
      dex_rs_shift: shifts.dex_rs
      int_log_shift: shifts.int_log
      per_ldr_shift: shifts.per_ldr
    at: {starting_scores: pair_scores, shift_limit: shifts}

values:
  xp_left:
    label: XP left
    show: headline
    so_far: true
    sum:
      - {label: Starting XP, is: starting_xp, rule: point-buy}
      - {for: purchase in pair_scores, label: "{{ purchase.pair }}", is: -purchase.price}
      - for: training in learned
        label: "{{ training.full_name }}, level {{ training.level }}"
        is: -training.price
        when: training.skill
      - {label: Earned in play, is: xp_earned}

let:
  starts_used: buy.starts_used
  skill_levels:
    so_far: true
    tally:
      - for: training in learned
        when: training.skill
        label: Levels ({{ training.price }} XP)
        to: training.full_name
        is: training.level
    opens:
      - calculator: unfamiliar-hull
        label: New hull
        when: bought_as[key].skill == skills.starship_pilot
        given:
          level: bought_as[key].level
          out_of_profession: bought_as[key].psa not in normal_cost_psas
          multiplier: multiplier
      - calculator: to-hit
        label: To-hit
        when: bought_as[key].can_attack
        given:
          ability: scores[attack_ability]
          skill: bought_as[key].weapon_level
          range: attack_range
          modifier: attack_modifier
          selective: bought_as[key].skill == skills.sharpshooter
          sharpshooter: bought_as[key].aim_level
          hand_weapon: not bought_as[key].is_heavy
          pilot: bought_as[key].pilot_bonus
      - calculator: increase-adf-mr
        label: Odds
        when: bought_as[key].skill == skills.increase_adf_mr
        given: {level: "bought_as[key].level", rating: ship_adf, hull_size: flown_hull}
      - calculator: forward-observer
        label: Bonus
        when: bought_as[key].skill == skills.forward_observer
        given: {level: "bought_as[key].level"}
      - calculator: increase-power
        label: Odds
        when: bought_as[key].skill == skills.increase_power
        given: {level: "bought_as[key].level", hull_size: flown_hull}
      - calculator: hotshotting
        label: Odds
        when: bought_as[key].skill == skills.hotshotting
        given: {level: "bought_as[key].level", hull_size: flown_hull}
  pilot_modifier:
    label: Pilot's modifier
    when: hulls and ship_is_rated
    is: piloting_modifier(best_level[skills.vehicular_combat], pilot_level, 0, ship_adf, ship_mr, flown_hull)
    signed: true
    unit: "%"
    opens:
      - calculator: piloting
        label: More
        given:
          vehicular_combat: best_level[skills.vehicular_combat]
          starship_pilot: best_level[skills.starship_pilot] if is_new_hull else pilot_level
          unfamiliar: is_new_hull
          adf: ship_adf
          mr: ship_mr
          hull_size: flown_hull
  pilot_level: {label: Starship Pilot level, when: hulls and ship_is_rated, is: "level_in_hull(hulls, flown_hull)"}
  is_new_hull: all(hull.hull_size != flown_hull for hull in hulls)
  ship_is_rated: ship_adf is not None and ship_mr is not None
  flown_hull: {label: Hull Size, is: ship_hull or best_hull}
  hulls: "[training for training in learned if training.skill == skills.starship_pilot]"
  weapon_skills: ranked([it for it in learned if it.is_weapon], [it.level for it in learned if it.is_weapon])
  best_gunnery: first(it for it in weapon_skills if it.is_heavy)
  best_weapon: first(weapon_skills)
  best_hand_weapon: first(it for it in weapon_skills if not it.is_heavy)
  aboard_hint:
    cases:
      - {when: not best_gunnery, is: "''"}
      - {when: not hulls, say: "Aboard a ship, add its pilot's modifier here, and subtract the enemy pilot's."}
      - {when: not ship_is_rated, say: "To add your pilot's modifier aboard your own ship, enter its ADF and MR."}
      - say: In a ship fight, subtract the enemy pilot's modifier here.
  best_hull: first(hull.hull_size for hull in hulls if hull.level == best_level[skills.starship_pilot])
  bought_as: "{training.full_name: training for training in learned if training.skill}"

checks:
  - id: overspent
    must: xp_left >= 0
    else: You have spent {{ -xp_left }} XP too many. Lower a score or a skill.
    rule: point-buy

actions:
  attack:
    label: "{{ 'Attack' if bought_as[key].may_be_weapon else 'Roll' }}"
    beside: skill_levels
    when: bought_as[key].can_attack
    uses:
      aim:
        calculator: to-hit
        given:
          ability: scores[attack_ability]
          skill: bought_as[key].weapon_level
          range: attack_range
          modifier: attack_modifier
          selective: bought_as[key].skill == skills.sharpshooter
          sharpshooter: bought_as[key].aim_level
          hand_weapon: not bought_as[key].is_heavy
          pilot: bought_as[key].pilot_bonus
    throws: {shot: aim.attack}
    let:
      pilot_words:
        cases:
          - {when: aim.pilot, say: ", with {{ signed(aim.pilot) }}% as pilot"}
          - is: "''"
    say: "{{ key }}, {{ attack_range }}: {{ shot }}. Rolled {{ shot.roll }} against {{ aim.chance }}%{{ pilot_words }}"
  push_adf:
    label: ADF
    beside: skill_levels
    when: bought_as[key].skill == skills.increase_adf_mr
    uses:
      risk: {calculator: increase-adf-mr, given: {level: "bought_as[key].level", system: "'adf'"}}
    throws: {attempt: risk.attempt}
    say: "Pushing ADF: {{ attempt }}. Rolled {{ attempt.roll }}, needing {{ risk.chance }} or less"
  push_mr:
    label: MR
    beside: skill_levels
    when: bought_as[key].skill == skills.increase_adf_mr
    uses:
      risk: {calculator: increase-adf-mr, given: {level: "bought_as[key].level", system: "'mr'"}}
    throws: {attempt: risk.attempt}
    say: "Pushing MR: {{ attempt }}. Rolled {{ attempt.roll }}, needing {{ risk.chance }} or less"
  boost:
    label: Roll
    beside: skill_levels
    when: bought_as[key].skill == skills.increase_power
    uses:
      risk: {calculator: increase-power, given: {level: "bought_as[key].level"}}
    throws: {attempt: risk.attempt}
    say: "{{ key }}: {{ attempt }}. Rolled {{ attempt.roll }}, needing {{ risk.chance }} or less"
  hotshot:
    label: Roll
    beside: skill_levels
    when: bought_as[key].skill == skills.hotshotting
    uses:
      risk: {calculator: hotshotting, given: {level: "bought_as[key].level"}}
    throws: {attempt: risk.attempt}
    say: "{{ key }}: {{ attempt }}. Rolled {{ attempt.roll }}, needing more than {{ risk.risk }}"
  # The book gives these skills no chance of success, so the roll has no verdict.
  roll_skill:
    label: Roll
    beside: skill_levels
    when: bought_as[key].has_no_chance
    rolls:
      attempt:
        dice: {roll: d100}
    let:
      whose_chance: |
        'Unless it is a weapon skill, the GM sets the chance' if bought_as[key].may_be_weapon else 'The GM sets the chance'
    say: "{{ key }}, level {{ skill_levels[key] }}: rolled {{ attempt.roll }}. {{ whose_chance }}"

sheet:
  - name: Character
    only: edit
    show: [race, profession, chosen_psas, handedness, shown_gender, xp_left]
  - name: Health
    show: [hit_points, hit_points_gone, at_zero]
  - name: Conditions
    when: conditions
    show: [conditions]
  - name: Counters
    when: counters
    show: [counters]
  - name: Skills
    when: any(training.skill for training in learned)
    show: [skill_levels]
  - name: Next attack
    only: play
    when: any(training.can_attack for training in learned)
    show: [attack_modifier, attack_range, attack_ability, aboard]
    edit: true
    screen_only: true
  - name: Abilities
    show: [scores, initiative, punch]
  - name: Your ship
    only: play
    when: hulls
    show: [ship_adf, ship_mr, ship_hull, pilot_modifier]
    edit: true
  - name: Character
    only: play
    show: [race, profession, chosen_psas, handedness, shown_gender, xp_left]
  - name: Racial abilities
    when: racial_abilities
    show: [racial_abilities]
  - name: Equipment
    show: [equipment]
  - name: Conditions
    when: not conditions
    only: play
    screen_only: true
    show: [conditions]
  - name: Counters
    when: not counters
    screen_only: true
    show: [counters]
  - name: Notes
    when: notes
    show: [notes]
