name: PSAs
help: Your PSAs decide which skills you buy at normal cost. The book lists only some; type in any other.
rule: choosing-psas
inputs:
  profession: {from: professions, other: true, optional: true}
  chosen_psas:
    label: PSAs
    from: psas
    count: any
    # The book lists no Mentalist skills to buy.
    chance: {between: [1, 2], weight: 6 if option.mentalist == (profession == professions.mentalist) else 1}
    other: true
    note: "{{ 'Mentalist' if option.mentalist else '' }}"
    option_checks:
      - id: psa_for_profession
        kind: gm
        when: option.professions and not is_mentalist
        must: profession in option.professions
        else: "{{ option }} is for {{ join(option.professions, ' or ') }} characters; others need the GM's word."
        rule: choosing-psas
      - id: psa_for_mentalist
        kind: note
        when: option.professions and is_mentalist and profession not in option.professions
        must: false
        else: >-
          {{ option }} is for {{ join(option.professions, ' or ') }} characters. We let a Mentalist take it as an
          outside PSA.
        rule: rulings/mentalist_outside_psa
  multiplier:
    type: integer
    label: Out-of-profession multiplier
    help: The book does not give it. Ask your GM, or leave this blank and we assume {{ out_of_profession_multiplier }}.
    optional: true
    min: 1
    max: 10
    rule: buying-skills
    more: true

let:
  mentalist_psas: {label: Mentalist PSAs, is: "[psa for psa in chosen_psas if psa.mentalist]"}
  outside_psas: {label: Outside PSAs, is: "[psa for psa in chosen_psas if not psa.mentalist]"}
  is_mentalist:
    label: Counts as a Mentalist
    rule: mentalist-limits
    cases:
      - {when: profession == professions.mentalist, is: true}
      - {when: len(mentalist_psas) >= most_mentalist_psas, is: true, rests_on: [mentalist_prices]}
      - is: false
  normal_cost_psas:
    label: PSAs at normal cost
    rule: mentalist-limits
    cases:
      - {when: is_mentalist, is: mentalist_psas}
      - {when: mentalist_psas, is: outside_psas, rests_on: [mentalist_prices]}
      - is: outside_psas
  # Only here so that a Spacer with Gunnery is told which ruling allows it.
  open_by_ruling:
    when: profession == professions.spacer and psas.gunnery in chosen_psas
    is: psas.gunnery
    rests_on: [spacer_gunnery]

values:
  normal_cost:
    label: Skills at normal cost
    when: chosen_psas
    say: "{{ join(normal_cost_psas) or 'None' }}"
    note: Any other skill is bought at out-of-profession cost.
    rule: mentalist-limits

checks:
  - each: {at: chosen_psas, rule: mentalist-limits}
    checks:
      - id: some_psa
        kind: incomplete
        must: chosen_psas
        else: Choose at least one PSA.
        rule: choosing-psas
        rests_on: [psa_count]
      - id: mentalist_profession
        kind: gm
        when: profession == professions.mentalist and chosen_psas
        must: mentalist_psas
        else: A Mentalist with no Mentalist PSA needs the GM's word. Choose one, or another profession.
        rests_on: [mentalist_prices]
      - id: unusable_psa
        kind: note
        when: mentalist_psas and race and scores.int
        must: scores.int >= mentalist_intuition
        else: >-
          You cannot learn any Mentalist skill until you have Intuition {{ mentalist_intuition }};
          you have {{ scores.int }}.
        rule: mentalists
        rests_on: [creation_order]
      - id: mentalist_psa_limit
        must: len(mentalist_psas) <= most_mentalist_psas
        else: You may have {{ most_mentalist_psas }} Mentalist PSAs; you have {{ len(mentalist_psas) }}.
      - id: mentalist_outside_limit
        when: is_mentalist
        must: len(outside_psas) <= mentalist_outside_psas
        else: A Mentalist may have {{ mentalist_outside_psas }} outside PSA; you have {{ len(outside_psas) }}.
      - id: part_mentalist_outside_limit
        when: mentalist_psas and not is_mentalist
        must: len(outside_psas) <= part_mentalist_outside_psas
        else: >-
          With one Mentalist PSA you may have {{ part_mentalist_outside_psas }} outside PSAs;
          you have {{ len(outside_psas) }}.
      - id: many_psas
        kind: gm
        when: outside_psas and not mentalist_psas and not is_mentalist
        must: len(outside_psas) <= usual_psas
        else: More than {{ usual_psas }} PSAs needs the GM's word.
        rule: choosing-psas
      - id: unlisted_psa
        kind: gm
        for: psa in chosen_psas
        must: not psa.custom
        else: The book has no {{ psa }} PSA. Agree it with your GM.
        rule: gaps/profession-rules
