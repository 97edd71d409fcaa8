name: Specialties
rule: gaining-specialties
help: Some skills give a specialty at every odd rank. They appear here as you gain them.
inputs:
  specialty_picks:
    type: rows
    label: Specialties
    for: skill in [skill for skill in skills if skill.has_specialties and phases.ranks[skill] > 0]
    title: "{{ skill }} {{ phases.ranks[skill] }}"
    summary: "{{ join(held) }}"
    inputs:
      chosen:
        label: Specialties
        when: skill.specialties
        from: skill.specialties
        count: min(to_choose, len(skill.specialties))
        note: "{{ join(option.covers) }}"
      named:
        label: Specialties of your own
        help: The book has no list for this skill, so you name them.
        when: not skill.specialties and to_choose > 0
        from: |
          [feature.specialty for feature in homeworld_features if feature.skill == skill and feature.specialty]
        other: true
        chance: {words: "our_specialties[skill].ideas if skill in our_specialties else []"}
        count: to_choose
        rests_on: [unlisted_specialties]
        option_checks:
          - id: repeated_specialty
            must: option not in from_homeworld
            else: Your homeworld already gives {{ option }}. Name another.
            rule: rulings/repeated_specialty
    let:
      features:
        label: Homeworld features that give a specialty
        is: |
          [feature for feature in home_features if feature.skill == skill and (feature.specialty or feature.free_specialty)]
      from_homeworld:
        label: From your homeworld
        is: "[feature.specialty for feature in features if feature.specialty]"
      earned: specialties_earned(phases.ranks[skill])
      to_choose:
        label: Specialties to choose
        cases:
          - when: features
            is: max(earned, len(features)) - len(from_homeworld)
            rests_on: [homeworld_specialties]
          - {when: earned > 1, is: earned, rests_on: [repeated_specialty]}
          - is: earned
      held:
        label: Specialties
        cases:
          - when: any([specialty.covers for specialty in chosen])
            is: "[specialty.name for specialty in chosen]"
            rests_on: [science_groups]
          - is: from_homeworld + [specialty.name for specialty in chosen] + named
let:
  home_features:
    label: Homeworld features
    so_far: true
    tally:
      - is: homeworld
  held:
    label: Specialties
    is: "{picked.skill: picked.held for picked in specialty_picks}"
