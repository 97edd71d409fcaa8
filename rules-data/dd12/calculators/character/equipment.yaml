name: Equipment
rule: starting-equipment
help: The book has no gear lists. Your GM says what your background gives and how many credits you have.
inputs:
  credits: {type: integer, min: 0, max: 999999999, step: 10, optional: true}
  equipment:
    kit: inventory
    size: 0
    unit: kg
    limit: carrying_capacity
    without: [equipment_overloaded]
    inputs: {size: {label: Weight of one}}
  carried:
    type: integer
    label: Other weight carried
    help: Whatever has no weight in the list above.
    unit: kg
    min: 0
    max: 9999
    optional: true
  weapon:
    type: group
    label: Weapon for a fight
    inputs:
      attack_skill:
        from: "[skill for skill in skills if skill.attacks] + [skills.throwing, skills.wrestling]"
        optional: true
        chance: {weight: "bonuses[option] ** 3"}
      attack_ability:
        help: The book does not say which, so the GM names one.
        from: abilities
        default: cmb
        chance: {leave: true}
        rule: rulings/check_roll
      weapon_dice: {type: dice, label: Damage, optional: true, rule: gaps/gear}
  defense_modifier: {type: integer, label: Defense from gear and talents, min: -99, max: 99, default: 0}
  initiative_modifier: {type: integer, label: Initiative from gear and talents, min: -99, max: 99, default: 0}
values:
  defense:
    show: headline
    rule: defense
    sum:
      - is: defense(character_class, level, scores.dex, scores.cmb)
      - is: defense_modifier
  initiative:
    signed: true
    rule: initiative
    sum:
      - is: initiative(character_class, level, scores.dex, scores.cmb)
      - is: initiative_modifier
  carrying_capacity:
    unit: kg
    is: carrying_capacity(scores.str)
let:
  equipment_load:
    rule: carrying-capacity
    sum:
      - {when: carried, is: carried}
  attack_bonus:
    signed: true
    sum:
      - {label: "{{ attack_ability }}", is: "scores[attack_ability]"}
      - {label: "{{ attack_skill }}", when: attack_skill, is: "bonuses[attack_skill]"}
  attack_floor:
    label: Lowest roll with Expertise
    cases:
      - {when: not attack_skill or attack_skill not in expertise.chosen, is: 0}
      - is: infallible_floor if expertise_kind == 'infallible' else expertise_floor
  weapon_bonus: {label: Attack, when: attack_skill, signed: true, is: attack_bonus, rests_on: [check_roll], note: "{{ attack_skill }}"}
  attack_damage:
    label: Damage
    when: weapon_dice is not None
    is: weapon_dice + (weapon_damage if attack_skill and attack_skill == chosen_weapon else 0)
migrations:
  equipment_in_words:
    asks: {equipment: {type: text, optional: true}}
    let: {things: "lines(equipment) if len(lines(equipment)) <= 100 else [equipment]"}
    changes: [{for: thing in things, add: {equipment: {item: thing}}}]
checks:
  - id: overloaded
    kind: note
    when: equipment_load
    must: equipment_load <= carrying_capacity
    else: You are overloaded by {{ equipment_load - carrying_capacity }} kg.
    at: equipment
    rule: carrying-capacity
  - id: modifiers_from_gm
    kind: gm
    must: defense_modifier == 0 and initiative_modifier == 0
    else: The book has no figures for gear, so these modifiers are the GM's.
    rule: gaps/gear
