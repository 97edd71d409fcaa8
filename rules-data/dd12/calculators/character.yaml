name: Character builder
summary: Make a character, take it to any level, and keep track of it in play.
rule: creation-steps
saves: character
chance: {names: our_names, strength: level}
steps: [abilities, species, background, class, levels, features, description, equipment, play]
# Chosen Weapons may come before the table's level. Naming it here keeps other sums from resting on that ruling.
effects: "[feature for feature in table_schedule if feature in gains or feature == 'chosen_weapons']"
sheet:
  - name: Character
    only: edit
    show: [character_class, level, tier, species, background, native_place]
  - name: In play
    show: [vitality_now, psi_now, uses_left]
    actions: [rest, full_rest]
  - name: Conditions
    when: conditions
    show: [conditions]
  - name: Statistics
    show: [defense, initiative, death_threshold, attacks, weapon_bonus, attack_damage, speed]
  - name: Checks
    edit: true
    screen_only: true
    show: [check_ability]
    actions: [special_check]
  - name: Skills
    show: [bonuses]
  - name: Abilities
    show: [scores]
  - name: Character
    only: play
    show: [character_class, level, tier, species, background, native_place]
  - name: Other statistics
    show: [vitality, carrying_capacity, size, rest_within, banked_points]
  - name: Features and talents
    show: [class_features, chosen_weapon, weapon_damage, talent_ranks, species_traits, background_trait]
  - name: Psionics
    when: psionic
    show: [psi_points, psionic_limit, psi_restored, discipline_count, disciplines, praxis_count, praxis, power_count, powers]
  - name: Description
    show: [gender, age, height, weight, appearance, languages, history]
  - name: Personality
    show: [disposition, second_disposition, peculiarities, ideal, bond, flaws]
  - name: Equipment
    show: [equipment_load, equipment]
  - name: Conditions
    when: not conditions
    only: play
    screen_only: true
    show: [conditions]
  - name: Credits and notes
    only: edit
    show: [credits, notes]
  - name: Credits and notes
    only: play
    edit: true
    show: [credits, notes]
actions:
  roll_skill:
    label: Roll {{ check_ability.abbreviation }}
    title: "{{ key }} ({{ check_ability.abbreviation }})"
    beside: bonuses
    uses:
      check:
        calculator: check
        given:
          ability: scores[check_ability]
          skill: bonuses[key]
          expertise: expertise_in[key]
          purpose: purpose_of[key]
          no_target: true
    let:
      withheld: "'; an attack, so no Expertise' if key in expertise.chosen and not check.is_check else ''"
    throws: {attempt: check.attempt}
    say: >-
      {{ key }} ({{ check_ability.abbreviation }}) {{ attempt.total }}: {{ attempt.in_words }}{{ attempt.offer
      if can_overturn else '' }}{{ withheld }}
  roll_ability:
    label: Roll
    title: "{{ key }}"
    beside: scores
    uses:
      check:
        calculator: check
        given:
          ability: scores[key]
          skill: 0
          no_target: true
    throws: {attempt: check.attempt}
    say: "{{ key }} {{ attempt.total }}: {{ attempt.in_words }}{{ attempt.offer if can_overturn else '' }}"
  special_check:
    label: Roll with options
    title: "{{ check_ability }} check"
    asks:
      skill: {from: "[skill for skill in bonuses]", optional: true, blank: No skill}
      purpose:
        label: Kind of roll
        options: {check: Ability check, attack: Attack, save: Saving throw}
        optional: true
        blank_as: usual_purpose
        rule: gaps/what-counts-as-a-check
      advantage:
        label: Advantage or disadvantage
        options: advantages
        default: neither
      modifier: {type: integer, label: Other modifiers, min: -99, max: 99, default: 0}
      target: {type: integer, label: Target or Defense, min: -99, max: 99, optional: true}
      assured: {type: toggle, label: Spend Assured Outcome, when: can_assure and skill is not None and is_check}
      overturn: {type: toggle, label: Spend Overturn the Odds on a 1, when: can_overturn and is_check}
    let:
      usual_purpose: purpose_of[skill] if skill else 'check'
      is_check: is_ability_check(purpose or usual_purpose)
    uses:
      check:
        calculator: check
        given:
          ability: scores[check_ability]
          skill: bonuses[skill] if skill else 0
          expertise: expertise_in[skill] if skill else 'none'
          purpose: purpose or usual_purpose
          advantage: advantage
          modifier: modifier
          target: target
          no_target: target is None
          assured_outcome: assured
          overturn_the_odds: overturn
    values:
      chance:
        when: target is not None
        is: percent(check.attempt.success)
    throws: {attempt: check.attempt}
    changes:
      - when: assured
        set:
          uses_spent[features.assured_outcome]: uses_spent[features.assured_outcome] + 1
      - when: overturn and attempt.dice[0] == 1
        set:
          uses_spent[features.overturn_the_odds]: uses_spent[features.overturn_the_odds] + 1
    say: >-
      {{ skill or 'No skill' }} ({{ check_ability.abbreviation }}) {{ attempt.total }}{{ '' if target is None else
      join([' against ', target, ', ', attempt], '') }}: {{ attempt.in_words }}{{ attempt.offer if can_overturn else '' }}
