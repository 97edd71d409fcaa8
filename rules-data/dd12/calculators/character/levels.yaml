name: Levels
rule: level-benefits
help: Set your level, then spend what each one gives. Points that you do not spend carry over.
inputs:
  level: {type: integer, min: 1, max: max_level, default: 1, chance: {leave: true}}
  levels:
    type: rows
    label: Levels gained
    when: level > 1
    for: n in range(2, level + 1)
    fold: true
    title: Level {{ n }}
    summary: "{{ join(gained) if gained else 'Nothing chosen' }}; {{ banked }} AP left"
    inputs:
      improvements:
        each: {count: any, optional: true}
        inputs:
          abilities_up:
            label: Raise abilities
            help: Abilities and skills share this level's {{ previous.banked + points_per_level }} AP; {{ banked }} left.
            rule: raising-abilities
            from: abilities
            chance: {weight: "1 + max(0, previous.scores[option])"}
            note: To {{ previous.scores[option] + 1 }} for {{ ability_cost(previous.scores[option]) }} AP
            option_checks:
              - id: score_limit
                must: previous.scores[option] < max_score
                else: "{{ option }} cannot be raised past {{ max_score }}."
                rule: raising-abilities
          skills_up:
            label: Raise skills
            help: Only skills that you already have.
            rule: raising-skills
            from: sorted(previous.known)
            not_offered: You cannot raise {{ option }}, as no species, background, class or earlier downtime gives it to you.
            note: To {{ signed(previous.bonuses[option] + 1) }} for {{ skill_cost(previous.bonuses[option]) }} AP
            option_checks:
              - id: skill_limit
                must: previous.bonuses[option] < max_skill_bonus
                else: "{{ option }} cannot be raised past {{ signed(max_skill_bonus) }}."
                rule: raising-skills
          learned:
            label: Skills learned in downtime
            help: They come after this level's other choices, so you can raise them from the next.
            more: true
            chance: {leave: true}
            from: "[skill for skill in skills if skill not in previous.known]"
            not_offered: You already have {{ option }}, so you cannot learn it.
            other: true
      talent:
        when: character_class.levels[n].talent
        rule: gaining-talents
        from: own_talents + other_talents
        chance: {weight: 1 if option in previous.talent_ranks else 4 if option.named_only else 8, gm: true}
        note: "{{ 'Only named; ask the GM' if option.named_only else '' }}"
        option_checks:
          - id: talent_list
            must: character_class in option.classes or option in previous.opened
            else: A {{ character_class }} needs Mixed Training to take {{ option }}.
            rule: gaining-talents
          - id: talent_ranks
            when: option in previous.talent_ranks and not option.named_only
            must: previous.talent_ranks[option] < option.ranks
            else: You already have {{ option }}, and it has no more ranks.
            rule: perks
          - id: talent_score
            for: ability in option.needs_scores
            must: scores[ability] >= option.needs_scores[ability]
            else: "{{ option }} needs {{ ability }} {{ option.needs_scores[ability] }}; you have {{ scores[ability] }}."
            rests_on: [prerequisite_scores]
            rule: talent-prerequisites
          - id: talent_skill
            for: skill in option.needs_skills
            must: skill in previous.known
            else: "{{ option }} needs the {{ skill }} skill."
            rule: talent-prerequisites
      mixed:
        label: Talents that Mixed Training opens
        help: From outside your class's list. You can take them at later levels.
        when: talent == 'mixed_training'
        rule: talents/mixed_training
        from: other_talents
        not_offered: "{{ option }} is already on a {{ character_class }}'s list. Choose another."
        count: mixed_training_talents
    values:
      new_features:
        label: Features gained or improved
        when: len(features_now) > 0
        rule: class-levels
        is: features_now
    let:
      features_now: "[feature for feature in feature_schedule if n in feature_schedule[feature]]"
      skills_held: "{skill: previous.bonuses[skill] for skill in previous.known}"
      gained:
        so_far: true
        tally:
          - is: talent
          - is: abilities_up + skills_up + learned
    carry:
      banked:
        label: Advancement points left
        show: detail
        rule: advancement-points
        start: 0
        sum:
          - label: New level
            is: points_per_level
          - for: ability in abilities_up
            label: "{{ ability }} to {{ previous.scores[ability] + 1 }}"
            is: -ability_cost(previous.scores[ability])
          - for: skill in skills_up
            label: "{{ skill }} to {{ signed(previous.bonuses[skill] + 1) }}"
            is: -skill_cost(previous.bonuses[skill])
      scores:
        start: first_scores
        keys: abilities
        tally:
          - label: Level {{ n }}
            is: abilities_up
      bonuses:
        start: first_bonuses
        tally:
          - label: Level {{ n }}
            is: skills_up
          - for: skill in learned
            label: Learned at level {{ n }}
            to: skill
            is: starting_skill_bonus
      # A raise counts in `bonuses` even while it is flagged, but it does not teach the skill.
      known:
        start: "[skill for skill in first_bonuses]"
        is: unique(previous.known + learned)
      talent_ranks:
        start: "{}"
        so_far: true
        tally:
          - label: Level {{ n }}
            is: talent
      opened:
        start: "[]"
        so_far: true
        tally:
          - is: mixed
    checks:
      - id: advancement_overspent
        when: len(abilities_up + skills_up) > 0
        must: banked >= 0
        else: You have spent {{ -banked }} AP more than you have; take back a raise.
        rule: advancement-points
      - id: talent_from_gm
        kind: gm
        when: talent is not None and talent.named_only
        must: talent in previous.talent_ranks  # once for each talent is enough
        else: The book only names {{ talent }}, so the GM decides its effect and its ranks.
        at: talent
        rule: rulings/undescribed_talents
      - id: downtime_from_gm
        kind: gm
        must: len(learned) == 0
        else: Learning {{ join(learned) }} between adventures needs the GM's word.
        at: learned
        rule: gaps/downtime
  first_learned:
    label: Skills learned in downtime at level 1
    more: true
    from: "[skill for skill in skills if skill not in first_skills]"
    not_offered: You already have {{ option }}, so you cannot learn it.
    count: any
    chance: {leave: true}
    other: true
    optional: true
values:
  banked_points:
    label: Unspent AP
    show: headline
    when: level > 1
    rule: advancement-points
    rests_on: [advancement_start]
    is: levels.banked
  tier:
    rule: tiers-of-play
    is: first(tier for tier in tiers if tier.first_level <= level <= tier.last_level)
let:
  own_talents: |
    ([talent for talent in talents if character_class in talent.classes and not talent.named_only]
     + [talent for talent in talents if character_class in talent.classes and talent.named_only])
  other_talents: sorted([talent for talent in talents if character_class not in talent.classes])
  first_bonuses:
    tally:
      - is: first_skills
      - for: skill in first_learned
        label: Learned at level 1
        to: skill
        is: starting_skill_bonus
  talent_ranks:
    label: Talents
    when: level > 1
    rule: gaining-talents
    is: levels.talent_ranks
checks:
  - id: first_downtime_from_gm
    kind: gm
    must: len(first_learned) == 0
    else: Learning {{ join(first_learned) }} between adventures needs the GM's word.
    at: first_learned
    rule: gaps/downtime
