name: PSAs
help: Your PSAs decide which skills you buy at normal cost. The book lists only some; type in any other.
rule: choosing-psas
inputs:
  profession:
    type: choice
    from: professions
    other: true
    optional: true
  chosen_psas:
    type: choice
    label: PSAs
    from: psas
    count: any
    other: true
    note: "{{ 'Mentalist' if option.mentalist else '' }}"
    option_checks:
      - id: psa_for_profession
        kind: gm
        when: profession and profession != professions.mentalist and option.professions
        must: profession in option.professions
        else: "{{ option }} is for {{ join(option.professions, ' or ') }} characters; others need the GM's word."
        rule: choosing-psas
  multiplier:
    type: integer
    label: Out-of-profession multiplier
    help: The book does not give it. Ask your GM, or leave this blank and we assume {{ out_of_profession_multiplier }}.
    optional: true
    min: 1
    max: 10
    rule: buying-skills
    more: true

values:
  mentalist_psas:
    label: Mentalist PSAs
    show: hidden
    is: |
      [psa for psa in chosen_psas if psa.mentalist]
  outside_psas:
    label: Outside PSAs
    show: hidden
    is: |
      [psa for psa in chosen_psas if not psa.mentalist]
  normal_cost_psas:
    label: Bought at normal cost
    rule: mentalist-limits
    cases:
      - when: not mentalist_psas
        is: outside_psas
      - when: len(mentalist_psas) >= most_mentalist_psas
        is: mentalist_psas
      - when: len(outside_psas) >= part_mentalist_outside_psas
        is: outside_psas
        rests_on: [mentalist_prices]
      - is: mentalist_psas
        rests_on: [mentalist_prices]

checks:
  - id: some_psa
    kind: incomplete
    must: chosen_psas
    else: Choose at least one PSA.
    at: chosen_psas
    rule: choosing-psas
  - id: mentalist_psa_limit
    must: len(mentalist_psas) <= most_mentalist_psas
    else: You may have {{ most_mentalist_psas }} Mentalist PSAs; you have {{ len(mentalist_psas) }}.
    at: chosen_psas
    rule: mentalist-limits
  - id: mentalist_outside_limit
    when: len(mentalist_psas) >= most_mentalist_psas
    must: len(outside_psas) <= mentalist_outside_psas
    else: >-
      With {{ most_mentalist_psas }} Mentalist PSAs you may have {{ mentalist_outside_psas }} outside PSA; you have
      {{ len(outside_psas) }}.
    at: chosen_psas
    rule: mentalist-limits
  - id: part_mentalist_outside_limit
    when: len(mentalist_psas) == 1
    must: len(outside_psas) <= part_mentalist_outside_psas
    else: >-
      With one Mentalist PSA you may have {{ part_mentalist_outside_psas }} outside PSAs; you have
      {{ len(outside_psas) }}.
    at: chosen_psas
    rule: mentalist-limits
  - id: many_psas
    kind: gm
    when: outside_psas and not mentalist_psas
    must: len(outside_psas) <= usual_psas
    else: More than {{ usual_psas }} PSAs needs the GM's word.
    at: chosen_psas
    rule: choosing-psas
  - id: unlisted_psa
    kind: gm
    for: psa in chosen_psas
    must: not psa.custom
    else: The book has no {{ psa }} PSA. Agree it with your GM.
    at: chosen_psas
    rule: gaps/profession-rules
