name: To-hit
aliases: [Attack odds, Chance to hit]
summary: The total for one attack, and its odds of a hit, a critical hit and a critical miss.
rule: attack-roll
inputs:
  ability:
    type: integer
    label: Strength or Dexterity
    when: rulings.half_ability == 'included'
    default: 50
    min: 0
    max: 200
    step: 5
  skill: {type: integer, label: Weapon skill level, default: 2, min: 0, max: 20}
  shot:
    each: {note: "{{ signed(option.modifier) }}"}
    inputs:
      range: {from: modifiers_of('range'), default: point_blank}
      movement: {label: Target movement, from: modifiers_of('movement'), optional: true, blank: No modifier}
      cover: {from: modifiers_of('cover'), optional: true}
      aim: {from: modifiers_of('aim'), count: any, optional: true}
      size: {label: Target size, from: modifiers_of('size'), optional: true, blank: No modifier, more: true}
      conditions: {from: modifiers_of('condition'), count: any, optional: true, more: true}
  selective: {type: toggle, label: Selective Targeting, rule: selective-targeting}
  hand_weapon: {type: toggle, label: Hand weapon, help: Any weapon that is not fired with a Gunner skill., rule: critical-hits}
  air_or_space: {type: toggle, label: Air or space attack, rule: cover, more: true}
  bonuses:
    each: {type: integer, default: 0, min: 0, max: 20}
    inputs:
      sharpshooter: {label: Sharpshooter level, when: selective, rule: skills/sharpshooter}
      targeting: {label: Targeting program level, rule: targeting-programs}
      pilot:
        label: Your pilot's modifier
        when: not hand_weapon
        min: -1000
        max: 1000
        unit: "%"
        rule: pilots-in-combat
        more: true
      modifier:
        label: Other modifier
        help: The enemy's pilot, shields or anything else.
        min: -1000
        max: 1000
        step: 5
        unit: "%"
      observer: {label: Forward Observer level, rule: skills/forward_observer, more: true}
      turn: {label: Turn of observed fire, when: observer > 0, default: 1, min: 1, max: 1000, more: true}

values:
  chance:
    label: To-hit total
    unit: "%"
    sum:
      - is: base_chance(ability, skill)
      - {label: Targeting program, is: targeting_per_level * targeting, rule: targeting-programs}
      - {label: Selective Targeting, is: selective_modifier(sharpshooter), when: selective}
      - for: factor in [range, movement, size, None if air_or_space else cover] + aim + conditions
        when: factor and factor.modifier != 0
        label: "{{ factor.kind }}: {{ factor }}"
        is: factor.modifier
        rule: other-modifiers
        rests_on: [alpha_dawn_modifiers]
      - label: Forward Observer
        is: observer_bonus(observer, turn)
        when: observer > 0
      - {is: pilot, rule: pilots-in-combat}
      - is: modifier
  selective_cost:
    label: Penalty for aiming at one spot
    is: selective_modifier(sharpshooter)
    when: selective
    unit: "%"
  hits_on: {label: Roll at or below, is: highest_hit(chance), show: headline}

let:
  can_be_critical:
    label: The attack can be critical
    is: not hand_weapon or rulings.hand_weapon_criticals == 'every_weapon'

checks:
  - id: cover_ignored
    kind: note
    must: not (cover and air_or_space)
    else: Cover is not counted against an air or space attack.
    at: cover
    rule: cover

rolls:
  attack:
    dice: {roll: d100}
    outcomes:
      hit: {is: roll <= hits_on, show: headline}
      critical_hit: {is: "is_critical_hit(roll, chance)", when: can_be_critical, rule: critical-hits}
      critical_miss: {is: "is_critical_miss(roll, chance)", when: can_be_critical, rule: critical-misses}
    otherwise: Miss

takes:
  - calculator: character
    label: Use a character's best weapon skill
    given:
      ability: scores[attack_ability]
      skill: best_weapon.level if best_weapon else 0
      sharpshooter: best_weapon.sharpshooter_level if best_weapon else 0
      hand_weapon: not best_weapon.is_heavy if best_weapon else false
      pilot: best_weapon.pilot_bonus if best_weapon else 0
