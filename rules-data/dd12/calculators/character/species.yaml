name: Species
rule: species-traits
help: The book gives no species its traits, so enter the ones that your GM sets.
inputs:
  species: {from: species, other: true}
  increases:
    type: points
    label: Ability increases
    keys: abilities
    min: 0
    max: 9
    chance: {gm: true}
    note: "{{ base[key] }} before, {{ first_scores[key] }} after"
  species_skills: {from: skills, count: species_skill_count, other: true, chance: {gm: true}}
  traits:
    each: {optional: true, more: true}
    inputs:
      size: {options: {medium: Medium, small: Small}}
      speed: {type: integer, unit: m, min: 0, max: 999}
      rest_hours:
        type: integer
        label: Complete a full rest within
        unit: hours
        min: 0
        max: 999
        rule: rulings/species_rest
      species_traits: {type: text, long: true}
let:
  rest_within:
    label: Full rest within
    when: rest_hours is not None
    unit: hours
    rests_on: [species_rest]
    is: rest_hours
  first_scores:
    label: Scores at level 1
    keys: abilities
    so_far: true
    tally:
      - label: "{{ 'Bought' if method == 'bought' else 'Rolled' }}"
        is: base
      - label: Species
        is: increases
        rule: species-traits
checks:
  - id: species_increase
    kind: incomplete
    must: total(increases) > 0
    else: Enter your species' increase to at least one ability.
    at: increases
    rule: species-traits
  - id: raised_past_cap
    kind: note
    for: ability in increases
    when: method == 'bought' and first_scores[ability] > point_buy_cap
    must: base[ability] > point_buy_cap
    else: Your species takes {{ ability }} past the point-buy cap, which we allow.
    at: increases
    rule: rulings/point_buy_before_species
  - id: species_from_gm
    kind: gm
    must: total(increases) == 0 and len(species_skills) == 0
    else: The book gives no species traits, so these are the GM's.
    rule: gaps/species-details
