name: Background
rule: backgrounds
help: The book has no backgrounds, so agree on one with your GM.
inputs:
  background: {type: text, help: "Its name, such as Dock worker."}
  native_place:
    from: native_places
    optional: true
    rule: native-place
    help: An optional rule. Choose one, or roll a d6 (the numbers are ours). Its skill joins your background's list.
    note: "{{ option.skill }}; {{ option.roll }} on a d6"
  background_list:
    label: Skills that your background offers
    help: Leave this empty if the GM lets you choose from every skill.
    from: skills
    count: any
    chance: {leave: true}
    optional: true
  background_skills:
    from: skills
    count: background_skill_count
    chance: {weight: 20 if native_place and option == native_place.skill else 1, gm: true}
    other: true
    option_checks:
      - id: background_skill_offered
        when: len(background_list) > 0 and not option.custom
        must: option in background_list or (native_place is not None and option == native_place.skill)
        else: Neither your background nor your native place offers {{ option }}.
        rule: backgrounds
      - id: background_skill_repeated
        when: option in species_skills
        must: false
        else: Your species already gives {{ option }}; choose another.
        rule: rulings/repeated_skills
  background_trait: {type: text, long: true, optional: true}
let:
  origin_skills: species_skills + background_skills
checks:
  - id: background_from_gm
    kind: gm
    must: len(background_skills) == 0
    else: The book gives no backgrounds, so this one is the GM's.
    rule: gaps/background-list
actions:
  roll_native_place:
    label: Roll a d6
    beside: native_place
    rests_on: [native_place_roll]
    rolls:
      origin:
        label: Native place
        dice: {die: d6}
        values:
          place: first(place for place in native_places if place.roll == die)
    set: {native_place: origin.place}
    say: "Native place: {{ origin.place }}, on a {{ origin.die }}"
