name: Character builder
aliases: [Character sheet]
summary: Make a character step by step, with a sheet that shows where every rank came from.
saves: character
chance: {names: our_names, strength: phases}
steps: [attributes, background, education, career, specialties, gear]
inputs:
  check_attribute:
    label: Roll with the attribute that fits
    from: attributes
    note: "{{ scores[option] }}"
    default: dex
    rule: skill-checks
  notes: {type: text, long: true, optional: true}
values:
  scores:
    label: Attributes
    so_far: true
    tally:
      - is: phases.scores
    keys: attributes
  end_pool: {label: Endurance pool, is: pool_size(scores.end)}
  str_pool: {label: Strength pool, is: pool_size(scores.str)}
  dex_pool: {label: Dexterity pool, is: pool_size(scores.dex)}
  ranks:
    label: Skills
    so_far: true
    tally:
      - is: phases.ranks
    keys: sorted([skill for skill in phases.ranks])
    note: "{{ join(held[key]) if key in held else '' }}"
    opens:
      - calculator: check
        label: Odds
        given: {attribute: "scores[check_attribute]", skill: "ranks[key]"}
let:
  fallen: {label: State, when: hits and status != 'conscious', is: status, rule: unconscious-and-dead}
actions:
  roll_skill:
    label: Roll
    beside: ranks
    rule: skill-checks
    rolls:
      check:
        dice:
          fudge: {roll: dF, count: fudge_dice, label: Fudge dice}
        values:
          result: fudge + check_bonus(scores[check_attribute], ranks[key], false, 0)
        let:
          report:
            cases:
              - when: key in held and held[key]
                say: "{{ result }}, or {{ result + specialty_bonus }} with {{ join(held[key], ' or ') }}"
              - say: "{{ result }}"
        chart: result
    say: "{{ key }} + {{ check_attribute.abbreviation }}: {{ check.report }}"
  roll_unskilled:
    rule: unskilled
    rolls:
      check:
        dice:
          fudge: {roll: dF, count: fudge_dice, label: Fudge dice}
        values:
          result: fudge + check_bonus(scores[check_attribute], 0, false, 0)
        chart: result
    say: "Unskilled {{ check_attribute.abbreviation }}: {{ check.result }}"
  roll_damage:
    when: weapon_damage is not None
    rolls:
      hit:
        dice: {damage: weapon_damage}
        values:
          dealt: {label: Damage dealt, is: damage_dealt(damage)}
        chart: dealt
    say: "{{ hit.dealt }} {{ weapon_kind }} damage"
sheet:
  - {name: Attributes, show: [scores], only: edit}
  - {name: Damage pools, show: [end_left, str_left, dex_left, fallen], only: play}
  - {name: Conditions, show: [conditions], when: conditions}
  - {name: Checks, show: [check_attribute], edit: true, screen_only: true}
  - {name: Skills, show: [ranks], actions: [roll_unskilled]}
  - {name: Attributes, show: [scores], only: play}
  - {name: Damage pools, show: [end_pool, str_pool, dex_pool], only: edit}
  - name: Gear
    show: [weapon_damage, weapon_kind, ballistic_armor, energy_armor]
    actions: [roll_damage]
    when: weapon_damage is not None or ballistic_armor or energy_armor
  - {name: Equipment, show: [equipment]}
  - {name: Conditions, show: [conditions], when: not conditions, only: play, screen_only: true}
  - {name: Background, show: [system, homeworld, education]}
  - {name: Career history, show: [phases]}
  - {name: Notes, show: [notes], edit: true}
