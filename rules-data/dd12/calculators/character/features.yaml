name: Features
rule: class-levels
help: Make the choices that your class features call for. More appear as you gain levels.
inputs:
  chosen_weapon:
    label: Chosen Weapons
    when: features.chosen_weapons in class_features
    rule: features/chosen_weapons
    from: character_class.weapon_skills
    option_checks:
      - id: chosen_weapon_held
        for: n in feature_schedule[features.chosen_weapons]
        must: option in (levels.by_key[n].skills_held if n > 1 else first_skills)
        else: You need the {{ option }} skill by level {{ n }}.
        rule: features/chosen_weapons
  expertise:
    type: rows
    when: features.expertise in gains
    rule: features/expertise
    for: n in [n for n in table_schedule[features.expertise] if n <= level]
    title: Level {{ n }}
    inputs:
      picks:
        label: Expertise skills
        from: sorted([skill for skill in (levels.by_key[n].skills_held if n > 1 else first_skills)])
        count: expertise_skills
        not_offered: Expertise needs a skill that you have by level {{ n }}, and you lack {{ option }}.
        option_checks:
          - id: expertise_repeated
            must: option not in previous.chosen
            else: You already have Expertise in {{ option }}.
            rule: features/expertise
    carry:
      chosen: {start: "[]", is: previous.chosen + picks}
  psionics:
    each: {when: psionic, optional: true}
    inputs:
      disciplines:
        rule: features/discipline
        help: The book names no disciplines, praxis or powers, so type in the GM's.
        from: "[]"
        other: true
        count: discipline_count
      praxis:
        type: text
        rule: praxis
        help: You know {{ praxis_count }}, and any from your species or talents.
      powers:
        rule: powers-known
        help: Each comes from one of your disciplines. You may swap one at each new level.
        from: "[]"
        other: true
        count: power_count
values:
  class_features: "[feature for feature in feature_schedule if any(n <= level for n in feature_schedule[feature])]"
  attacks:
    when: features.extra_attack in gains
    sum:
      - {label: The Attack action, is: 1}
  weapon_damage:
    label: Damage with chosen weapons
    when: features.chosen_weapons in class_features
    signed: true
    sum: []
  psi_points:
    when: psionic
    is: psi_points(level, scores.int)
  psionic_limit:
    when: psionic
    rule: psionic-limit
    rests_on: [psionic_limit_column]
    is: psi_levels[level].limit
  psi_restored:
    label: Psi points from a lesser rest
    when: features.psionic_restoration in gains
    sum: []
let:
  discipline_count:
    label: Disciplines open
    when: psionic
    rule: features/discipline
    is: gains[features.discipline]
  praxis_count:
    label: Praxis known
    when: psionic
    rule: praxis
    is: psi_levels[level].praxis
  power_count:
    label: Powers known
    when: psionic
    rule: powers-known
    is: psi_levels[level].powers
  psionic: features.psionic_powers in gains
  feature_schedule:
    label: Levels of each feature
    is: |
      {feature: [feature.gained] if feature == 'chosen_weapons' else table_schedule[feature]
       for feature in table_schedule}
  # Only what needs it reads the schedule above, so that nothing else rests on the Chosen Weapons ruling.
  table_schedule:
    label: Levels in the class's table
    is: |
      {feature: feature_levels(character_class, feature) for feature in features
       if character_class in feature.classes or feature_levels(character_class, feature)}
  gains:
    label: Times gained
    so_far: true
    tally:
      - for: feature in table_schedule
        to: feature
        is: len([n for n in table_schedule[feature] if n <= level])
