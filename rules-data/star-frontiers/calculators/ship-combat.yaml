name: Ship combat
aliases: [Space combat, Ship fight]
summary: Two ships with their pilots, defenses and gunners, and every shot's total and odds.
rule: chapters/starships
saves: fight
inputs:
  ships:
    type: rows
    min: 2
    max: 2
    fold: true
    title: "{{ ship }}"
    summary: Net {{ signed(net) }}% from the pilots; defenses {{ signed(defenses) }}%
    default:
      - {ship: Our ship}
      - {ship: Enemy ship}
    inputs:
      ship: {type: text, label: Ship's name, default: Ship}
      shield:
        type: choice
        label: Mag shield
        group: Defenses
        options: {down: Down, up: Up, boosted: Boosted}
        default: down
        rule: ship-defenses
      salvos: {type: integer, label: Anti-beam salvos, group: Defenses, default: 0, min: 0, max: 50}
      adf: {type: integer, label: ADF, group: Ship, default: 4, min: 0, max: 100}
      mr: {type: integer, label: MR, group: Ship, default: 4, min: 0, max: 100}
      hull_size: {type: integer, label: Hull Size, group: Ship, default: 3, min: 0, max: 200}
      vehicular_combat: {type: integer, label: Vehicular Combat level, group: Pilot, default: 2, min: 0, max: 20}
      program:
        type: integer
        label: Vehicular Combat program level
        group: Pilot
        when: vehicular_combat > 0
        default: 0
        min: 0
        max: 20
        rule: combat-programs
      starship_pilot:
        type: integer
        label: Starship Pilot level
        group: Pilot
        when: vehicular_combat == 0
        default: 1
        min: 0
        max: 20
      unfamiliar:
        type: toggle
        label: Unfamiliar hull
        group: Pilot
        when: vehicular_combat == 0
        rule: unfamiliar-hulls
      gunners:
        type: rows
        add: Add a gunner
        fold: true
        title: "{{ called }}"
        summary: Total {{ chance }}%; hits {{ percent(attack.hit) }} of the time
        default:
          - {skill: 2}
        inputs:
          gunner: {type: text, label: Gunner or weapon, optional: true}
          ability:
            type: integer
            label: Strength or Dexterity
            when: rulings.half_ability == 'included'
            default: 50
            min: 0
            max: 200
            step: 5
          skill: {type: integer, label: Gunner level, default: 2, min: 0, max: 20}
          targeting: {type: integer, label: Targeting program level, default: 0, min: 0, max: 20}
          range:
            type: choice
            from: |
              [factor for factor in attack_modifiers if factor.kind == 'Range']
            note: "{{ signed(option.modifier) }}"
            default: point_blank
            more: true
          selective: {type: toggle, label: Selective Targeting, rule: selective-targeting, more: true}
          sharpshooter:
            type: integer
            label: Sharpshooter level
            when: selective
            default: 0
            min: 0
            max: 20
            more: true
          undefended:
            type: toggle
            label: Not stopped by shields or salvos
            help: For a weapon that the GM says is not a beam.
            rule: gaps/other-defenses
            more: true
          modifier:
            type: integer
            label: Other modifier
            default: 0
            min: -1000
            max: 1000
            step: 5
            unit: "%"
            more: true
        values:
          called:
            show: hidden
            say: "{{ gunner or join(['Gunner', row], ' ') }}"
          unopposed:
            label: Before defenses
            unit: "%"
            sum:
              - label: Base chance
                is: base_chance(ability, skill)
              - label: Targeting program
                is: targeting_per_level * targeting
                when: targeting > 0
                rule: targeting-programs
              - label: Selective Targeting
                is: selective_modifier(sharpshooter)
                when: selective
              - label: Net from the pilots
                is: net
                rule: pilots-in-combat
              - label: "Range: {{ range }}"
                is: range.modifier
                when: range.modifier != 0
                rule: other-modifiers
                rests_on: [alpha_dawn_modifiers]
              - label: Other modifier
                is: modifier
                when: modifier != 0
          chance:
            label: To-hit total
            unit: "%"
            sum:
              - label: Before defenses
                is: unopposed
              - label: "{{ enemy }}'s defenses"
                is: enemy.defenses
                when: enemy.defenses != 0 and not undefended
                rule: ship-defenses
          hits_on:
            label: Roll at or below
            show: hidden
            is: highest_hit(chance)
        rolls:
          attack:
            dice:
              roll: d100
            outcomes:
              hit: roll <= hits_on
              critical_hit:
                is: is_critical_hit(roll, chance)
                rule: critical-hits
              critical_miss:
                is: is_critical_miss(roll, chance)
                rule: critical-misses
            otherwise: Miss
    values:
      enemy:
        show: hidden
        is: ships[1] if row == 1 else ships[0]
      pilot_level:
        label: Starship Pilot level
        show: hidden
        is: unfamiliar_level(starship_pilot) if unfamiliar else starship_pilot
      piloting:
        label: Pilot's modifier
        signed: true
        unit: "%"
        is: piloting_modifier(vehicular_combat, pilot_level, program, adf, mr, hull_size)
      net:
        label: Net from the pilots
        signed: true
        unit: "%"
        rule: pilots-in-combat
        sum:
          - label: Own pilot
            is: piloting
          - label: "{{ enemy }}'s pilot"
            is: -enemy.piloting
      defenses:
        signed: true
        unit: "%"
        rule: ship-defenses
        sum:
          - label: Mag shield
            is: -shield_penalty
            when: shield == 'up'
          - label: Boosted mag shield
            is: -boosted(shield_penalty)
            when: shield == 'boosted'
            rule: skills/increase_power
          - label: Anti-beam salvos
            is: -salvo_penalty * salvos
            when: salvos > 0
      shots:
        show: hidden
        is: |
          [{'Gunner': join([ship, shot.called], ': '), 'Total': shot.chance, 'Hit': percent(shot.attack.hit),
            'Crit. hit': percent(shot.attack.critical_hit), 'Crit. miss': percent(shot.attack.critical_miss)}
           for shot in gunners]
      totals:
        show: hidden
        say: "{{ join([shot.chance for shot in gunners]) or 'No gunners' }}"

values:
  first_totals:
    label: First ship's totals
    show: headline
    say: "{{ ships[0].totals }}"
  second_totals:
    label: Second ship's totals
    show: headline
    say: "{{ ships[1].totals }}"
  all_shots:
    label: Shots
    show: hidden
    is: ships[0].shots + ships[1].shots

sheet:
  - name: Shots
    show: [all_shots]
  - name: Ships
    show: [ships]
