name: Career
rule: career-phases
help: Take from {{ min_phases }} to {{ max_phases }} phases, and finish each with the GM before the next.
inputs:
  phases:
    type: rows
    label: Career phases
    max: 12
    default: [{}]
    chance: {between: [min_phases, max_phases]}
    add: Add a phase
    fold: true
    title: "Phase {{ row }}: {{ career }}"
    summary: "{{ join([words for words in ['Drafted' if drafted else '', path, events] if words], ' · ') }}"
    inputs:
      career:
        help: "{{ '' if open_careers else 'You meet no requirement. Be a Drifter, or face the Draft (under More).' }}"
        from: careers
        # Most people stay where they are, and few drift.
        chance: {weight: "12 if row > 1 and option == previous.served[-1] else 2 if option.requires else 1"}
        note: "{{ join(unique(option.skills)) }}"
        option_checks:
          - id: requirement
            for: attribute in option.requires
            when: not drafted
            must: previous.scores[attribute] >= option.requires[attribute] or option in staying_in
            else: "{{ option }} needs {{ attribute }} {{ option.requires[attribute] }}; you have {{ previous.scores[attribute] }}."
            rule: enlistment
            rests_on: [minimum_scores]
      drafted: {type: toggle, label: Drafted into this career by the GM, rule: draft, more: true}
      path:
        type: text
        label: The path you hope for
        help: A few words to guide the GM, such as "engineering and gunnery".
        optional: true
      picks:
        label: Skills to gain or improve
        when: not gives_all
        from: unique(career.skills)
        not_offered: "{{ option }} is not a base skill of {{ career }}."
        count: phase_picks
        note: now {{ previous.ranks[option] }}
        rule: career-skills
        rests_on: [later_phases]
      from_the_gm:
        type: group
        label: The GM's results
        each: {optional: true}
        inputs:
          gm_skills:
            label: Skills from the GM
            help: At least {{ guaranteed_gains }}, suited to the career.
            from: skills
            count: any
            chance: {weight: option in career.skills, between: [guaranteed_gains, guaranteed_gains]}
            rule: gm-results
          events:
            type: text
            label: What else happened
            help: Promotions, cash, equipment, contacts, enemies and injuries.
            long: true
      larger_results:
        each: {type: points, max: 9, more: true}
        inputs:
          gm_ranks:
            label: Ranks in each skill from the GM
            when: gm_skills
            keys: gm_skills
            min: 1
            default: 1
          gm_scores:
            label: Attribute changes from the GM
            help: A bonus, or a loss from an injury.
            keys: attributes
            min: -9
            chance: {leave: true}
    carry:
      served: {label: Careers so far, start: "[]", is: "previous.served + [career]"}
      ranks:
        label: Skills after this phase
        start: educated_ranks
        so_far: true
        tally:
          - label: "{{ career }} (phase {{ row }})"
            is: base_skills if gives_all else picks
            rule: career-skills
          - {label: "GM (phase {{ row }})", is: gm_ranks, rule: gm-results}
      scores:
        label: Attributes after this phase
        start: background_scores
        so_far: true
        tally:
          - {label: "GM (phase {{ row }})", is: gm_scores, rule: gm-results}
    let:
      staying_in:
        label: The career that you are already in
        cases:
          - when: row > 1 and previous.served[-1].requires and previous.served[-1] not in open_careers
            is: "[previous.served[-1]]"
            rests_on: [staying_in_a_career]
          - is: "[]"
      drifting_by_choice:
        label: A Drifter who could have enlisted
        when: not career.requires and open_careers
        is: true
        rests_on: [drifter_and_draft]
      open_careers:
        label: Careers whose requirement you meet
        is: |
          [other for other in careers
            if other.requires and all([previous.scores[a] >= other.requires[a] for a in other.requires])]
        rests_on: [minimum_scores]
      gives_all:
        label: This phase gives every base skill
        is: row == 1 or (career not in previous.served and rulings.first_phase == 'each_career')
    values:
      base_skills:
        label: Base skills gained
        when: gives_all
        rule: career-skills
        cases:
          - {when: len(unique(career.skills)) < len(career.skills), is: career.skills, rests_on: [art_twice]}
          - is: career.skills
    checks:
      - each: {at: gm_skills, rule: gm-results}
        checks:
          - id: guaranteed_gain
            kind: incomplete
            when: career
            must: total(gm_ranks) >= guaranteed_gains
            else: Ask the GM for the extra skill that phase {{ row }} guarantees.
          - id: extra_ranks_from_gm
            kind: gm
            must: total(gm_ranks) <= guaranteed_gains
            else: A phase guarantees {{ guaranteed_gains }} skill gain; {{ total(gm_ranks) }} rest on the GM's word.
      - id: scores_from_gm
        kind: gm
        for: attribute in gm_scores
        must: gm_scores[attribute] == 0
        else: The book has no table of career events, so {{ attribute }} {{ signed(gm_scores[attribute]) }} is the GM's.
        at: gm_scores
        rule: gaps/career-events
      - id: draft_not_open
        when: drafted
        must: not open_careers
        else: The Draft is for those who qualify for no career; you qualify for {{ join(open_careers) }}.
        at: drafted
        rule: draft
        rests_on: [drifter_and_draft]
      - id: drafted_by_gm
        kind: gm
        must: not drafted
        else: The book has no Draft table, so the GM chose the career for phase {{ row }}.
        at: drafted
        rule: gaps/draft-table
checks:
  - each: {at: phases, rule: career-phases}
    checks:
      - id: too_few_phases
        kind: incomplete
        must: len(phases) >= min_phases
        else: Add a career phase; you need at least {{ min_phases }}.
      - id: too_many_phases
        must: len(phases) <= max_phases
        else: You may take {{ max_phases }} phases at most; you have {{ len(phases) }}.
  - id: attribute_lost
    kind: gm
    for: attribute in attributes
    must: scores[attribute] > 0
    else: "{{ attribute }} has fallen to {{ scores[attribute] }}. The book does not say what that means, so the GM decides."
    at: phases
