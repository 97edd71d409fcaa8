name: Skills
help: Choose from the book's skills, or type in any other, Mentalist skills included. You need not spend all your XP.
rule: buying-skills
inputs:
  learned:
    type: rows
    label: Skills
    add: Add a skill
    fold: true
    title: "{{ skill or 'New skill' }}"
    summary: "{{ receipt }}"
    inputs:
      skill:
        from: skills
        other: true
        # Optional, so that a new, empty row does not hold up the other rows' prerequisites.
        optional: true
        chance:
          gm: true
          weight: |
            (30 if option.psa in normal_cost_psas else 3) if not best_level[option]
            else option.per_hull_size and best_level[option] >= usual_top_level
        note: "{{ 'Out of profession' if option.psa and chosen_psas and option.psa not in normal_cost_psas else '' }}"
        option_checks:
          - id: prerequisite
            for: needed in option.requires
            must: best_level[needed] >= option.requires[needed]
            else: "Needs {{ needed }} {{ option.requires[needed] }}; you have {{ best_level[needed] }}."
            rule: buying-skills
          - id: one_prerequisite
            when: option.requires_one
            must: any(best_level[way] >= option.requires_one[way] for way in option.requires_one)
            else: "Needs one of these: {{ option.requires_one }}."
            rule: buying-skills
      level:
        type: integer
        default: 1
        min: 1
        max: 30
        chance: {between: [usual_top_level if psa in normal_cost_psas or hull_size else 4, usual_top_level]}
      hull_size:
        type: integer
        label: Hull Size
        when: skill and skill.per_hull_size
        min: 1
        max: 200
        chance: {between: [1, 20]}
        rule: unfamiliar-hulls
      weapon_class:
        label: Class of weapon
        help: The book names only one; type in any other.
        when: skill and skill.per_weapon_class
        options: {beam_weapons: Beam Weapons}
        other: true
      named_psa:
        label: PSA of this skill
        when: skill and not skill.psa
        from: "[psa for psa in psas] + [psa for psa in chosen_psas if psa.custom]"
        chance: {weight: not option.mentalist}
        other: true
      weapon_use:
        label: Kind of skill
        help: Every weapon skill has the same chance to hit.
        when: skill and skill.custom
        options: {hand: Hand weapon, heavy: Heavy or ship's weapon, other_skill: Not a weapon}
        optional: true
        blank: Not said
        rule: attack-roll
    values:
      price:
        label: Price in XP
        when: skill
        cases:
          - when: psa in normal_cost_psas
            is: skill_cost(head_start, level)
          - label: Out of profession
            is: out_of_profession_cost(head_start, level, multiplier)
            rule: buying-skills
    let:
      full_name:
        cases:
          - {when: hull_size, say: "{{ skill }} (HS {{ hull_size }})"}
          - {when: weapon_class, say: "{{ skill }} ({{ weapon_class }})"}
          - say: "{{ skill }}"
      psa: {label: PSA, is: skill and (skill.psa or named_psa)}
      head_start:
        label: Levels carried over from your best hull
        cases:
          - when: |
              hull_size and any(other.skill == skill and (other.level > level or other.level == level and other.row < row)
                                for other in learned)
            is: unfamiliar_level(best_level[skill])
            rule: unfamiliar-hulls
          - is: 0
      is_weapon: skill in [skills.gunner, skills.ranged_weapons] or weapon_use in ['hand', 'heavy']
      # Until the player says what a typed-in skill is, it has both an attack and a plain roll.
      may_be_weapon: skill and skill.custom and not weapon_use and not (psa and psa.mentalist)
      can_attack: is_weapon or may_be_weapon or skill == skills.sharpshooter
      fired_with:
        when: skill == skills.sharpshooter
        is: |
          first([it for it in learned if it.skill == skills.gunner and it.weapon_class == weapon_class]
                + [it for it in learned if it.skill and it.skill.custom and it.skill == weapon_class]
                + [it for it in learned if it.skill == skills.ranged_weapons])
      aimed_by: "[it.level for it in learned if it.skill == skills.sharpshooter and it.fired_with == this]"
      sharpshooter_level:
        when: is_weapon or may_be_weapon
        cases:
          - when: skill == skills.ranged_weapons and aimed_by
            is: max(aimed_by)
            rests_on: [sharpshooter_by_hand]
          - is: max([0] + aimed_by)
      is_heavy:
        cases:
          - {when: skill != skills.sharpshooter, is: skill == skills.gunner or weapon_use == 'heavy'}
          - is: not fired_with or fired_with.is_heavy
      pilot_bonus: pilot_modifier if is_heavy and aboard and pilot_modifier is not None else 0
      gunner_level:
        when: skill == skills.sharpshooter
        is: max([0] + [it.level for it in learned if it.skill == skills.gunner and it.weapon_class == weapon_class])
      weapon_level: (fired_with.level if fired_with else 0) if skill == skills.sharpshooter else level
      aim_level: level if skill == skills.sharpshooter else sharpshooter_level
      has_no_chance: |
        skill and (skill == skills.starship_pilot or (skill.custom or skill.named_only) and not is_weapon)
      paid:
        when: skill
        say: "{{ price }} XP{{ '' if psa in normal_cost_psas else ' out of profession' }}"
      receipt:
        cases:
          - {when: not skill, say: Not chosen yet}
          - {when: hull_size, say: "Level {{ level }} in Hull Size {{ hull_size }}, {{ paid }}"}
          - {when: weapon_class, say: "Level {{ level }} with {{ weapon_class }}, {{ paid }}"}
          - say: Level {{ level }}, {{ paid }}
    checks:
      - each: {at: skill}
        checks:
          - id: skill_chosen
            kind: incomplete
            must: skill
            else: Choose a skill, or remove this row.
          - id: repeated_skill
            when: skill
            must: |
              not any(other.row < row and other.skill == skill and other.hull_size == hull_size
                      and other.weapon_class == weapon_class for other in learned)
            else: You already have {{ full_name }}. Raise its level instead.
            rule: buying-skills
          - id: mentalist_intuition
            when: psa and psa.mentalist and race and scores.int
            must: scores.int >= mentalist_intuition
            else: Mentalist skills need Intuition {{ mentalist_intuition }}; you have {{ scores.int }}.
            rule: mentalists
            rests_on: [creation_order]
      - each: {must: level <= untrained_mentalist_level, at: level, rule: mentalist-limits}
        checks:
          - id: mentalist_level
            when: psa and psa.mentalist and not mentalist_psas
            else: Without a Mentalist PSA, {{ skill }} stops at level {{ untrained_mentalist_level }}; you have {{ level }}.
          - id: other_mentalist_level
            when: psa and psa.mentalist and mentalist_psas and psa not in mentalist_psas
            else: Without the {{ psa }} PSA, {{ skill }} stops at level {{ untrained_mentalist_level }}; you have {{ level }}.
            rests_on: [mentalist_prices]
      - id: sharpshooter_class
        kind: gm
        when: skill == skills.sharpshooter and best_level[skills.gunner] >= skill.requires_one[skills.gunner]
        must: |
          gunner_level >= skill.requires_one[skills.gunner]
          or best_level[skills.ranged_weapons] >= skill.requires_one[skills.ranged_weapons]
        else: >-
          You qualify only through another class of weapon. Learn Gunner ({{ weapon_class }}) to level
          {{ skill.requires_one[skills.gunner] }}, or get the GM's word.
        at: weapon_class
        rule: skills/sharpshooter
        rests_on: [sharpshooter_class]
      - id: high_level
        kind: gm
        must: level <= usual_top_level
        else: A level above {{ usual_top_level }} needs the GM's word.
        at: level
        rule: buying-skills
      - id: undefined_skill
        kind: gm
        when: skill
        must: skill.psa
        else: The book does not say what {{ skill }} does, or which PSA it is in. Agree both with your GM.
        at: skill
        rule: gaps/prerequisite-skills

let:
  best_level: "{skill: max([0] + [it.level for it in learned if it.skill == skill]) for skill in skills}"
