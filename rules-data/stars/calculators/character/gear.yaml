name: Gear
help: Optional. Our copy of the book has no weapons or armor, so ask the GM for the figures. They go with you into a fight.
inputs:
  weapon:
    type: group
    each: {chance: {leave: true}}
    inputs:
      weapon_damage: {type: dice, label: Damage, optional: true, rule: gaps/weapons}
      weapon_kind:
        label: Kind of damage
        options: damage_kinds
        default: ballistic
      attack_skill:
        from: skills
        default: gun_combat
        rule: attacks
        chance:  # so that a random opponent fights with a skill that it has
          weight: |
            (100 * ranks[option] + (1 if option == skills.gun_combat else 0)
             if option in [skills.gun_combat, skills.melee] else 0)
      attack_specialty:
        type: toggle
        label: One of my specialties applies
        when: attack_skill.has_specialties and ranks[attack_skill] > 0
        rule: gaining-specialties
      attack_attribute: {from: attributes, default: dex}
      weapon_modifier: {type: integer, label: Modifier to hit, min: -30, max: 30, default: 0, rule: gaps/attack-modifiers}
  armor:
    type: group
    each: {type: integer, min: 0, max: 999, default: 0, rule: gaps/armor}
    inputs:
      ballistic_armor: {}
      energy_armor: {}
  equipment: {kit: inventory}
  conditions: {kit: conditions, rule: gaps/turns}
  hits: {kit: wounds, end: scores.end, str: scores.str, dex: scores.dex}
