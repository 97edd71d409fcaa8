name: Class
rule: class-skills
help: Choose a class, then the skills that it teaches.
inputs:
  character_class:
    label: Class
    from: classes
    rule: choosing-a-class
    chance:
      weight: |
        1 + max(0, base.cmb + base.str if option == 'delta' else base.int + base.wil if option == 'psi'
                   else base.dex + base.tec)
    note: Base vitality {{ option.vitality }}
  weapon_skills:
    when: character_class.weapon_picks is not None
    from: character_class.weapon_skills
    not_offered: "{{ option }} is not one of a {{ character_class }}'s weapon skills."
    count: character_class.weapon_picks
    note: "{{ 'You have this; picking it gives another class skill instead' if option in origin_skills else '' }}"
  class_skills:
    from: character_class.class_skills
    not_offered: "{{ option }} is not one of a {{ character_class }}'s class skills."
    count: character_class.skill_picks + replacements
    help: "{{ 'You have more picks than usual, to replace skills that you already have.' if replacements else '' }}"
    option_checks:
      - id: class_skill_repeated
        when: option in origin_skills
        must: false
        else: You already have {{ option }} from your species or background.
        rule: rulings/repeated_skills
  free_skills:
    when: character_class.free_picks is not None
    help: Any skills that are on neither list above.
    rests_on: [sigma_free_skills]
    from: skills
    count: character_class.free_picks
    other: true
    option_checks:
      - id: free_skill_listed
        must: option not in character_class.weapon_skills and option not in character_class.class_skills
        else: "{{ option }} is on the {{ character_class }}'s own lists, so it cannot be a free pick."
        rule: rulings/sigma_free_skills
      - id: free_skill_repeated
        when: option in origin_skills
        must: false
        else: You already have {{ option }} from your species or background.
        rule: rulings/repeated_skills
values:
  given_skills:
    label: Skills given by your class
    when: len(character_class.given_skills) > 0
    is: character_class.given_skills
let:
  replacements:
    label: Skills to replace
    sum:
      - for: skill in character_class.given_skills
        when: skill in origin_skills
        is: 1
      - for: skill in weapon_skills
        when: skill in origin_skills
        is: 1
        rests_on: [repeated_skills]
  first_skills:
    label: Skills at level 1
    so_far: true
    tally:
      - for: skill in species_skills
        label: Species
        to: skill
        is: starting_skill_bonus
      - for: skill in background_skills
        when: skill not in species_skills
        label: Background
        to: skill
        is: starting_skill_bonus
      - for: skill in unique(character_class.given_skills + weapon_skills + class_skills + free_skills)
        when: skill not in origin_skills
        label: "{{ character_class }}"
        to: skill
        is: starting_skill_bonus
checks:
  - id: free_skill_from_gm
    kind: gm
    for: skill in free_skills
    must: not skill.custom
    else: The book does not name {{ skill }}, so it needs the GM's word.
    at: free_skills
    rule: gaps/skill-descriptions
