name: Ship combat
aliases: [Space combat, Ship fight]
summary: Two ships turn by turn, with their pilots, defenses, gunners and hulls, and every shot's total and odds.
rule: chapters/starships
saves: fight
inputs:
  ships:
    type: rows
    min: 2
    max: 2
    fold: true
    title: "{{ ship }}"
    summary: Net {{ signed(net) }}% from the pilots; defenses {{ signed(defenses) }}% against beams
    default:
      - {ship: Our ship}
      - {ship: Enemy ship}
    inputs:
      ship: {type: text, label: Ship's name, default: Ship}
      hull: {kit: pool, label: Hull points, abbreviation: Hull, optional: true, spend: damage, restore: repair, rule: gaps/hull-points}
      hull_max: {help: "The book gives none, so they are the GM's. Left blank, damage is only counted."}
      notes: {type: text, label: Private notes, long: true, optional: true, private: true, more: true}
      protection:
        type: group
        label: Defenses
        inputs:
          shield:
            label: Mag shield
            options: {down: Down, up: Up, boosted: Boosted}
            default: down
            rule: ship-defenses
          salvos: {type: integer, label: Anti-beam salvos, default: 0, min: 0, max: 50}
      ratings:
        type: group
        label: Ship
        each: {type: integer, min: 0, max: 100}
        inputs:
          adf: {label: ADF, default: 4}
          mr: {label: MR, default: 4}
          hull_size: {label: Hull Size, default: 3, max: 200}
      helm:
        type: group
        label: Pilot
        inputs:
          pilot: {type: text, label: Pilot's name, optional: true}
          levels:
            each: {type: integer, min: 0, max: 20}
            inputs:
              vehicular_combat: {label: Vehicular Combat level, default: 2}
              program:
                label: Vehicular Combat program level
                when: vehicular_combat > 0
                default: 0
                rule: combat-programs
              starship_pilot:
                label: Starship Pilot level
                when: vehicular_combat == 0 and not hulls
                default: 1
          unfamiliar:
            type: toggle
            label: Unfamiliar hull
            when: vehicular_combat == 0 and not hulls
            rule: unfamiliar-hulls
          hulls:
            type: rows
            label: Starship Pilot, hull by hull
            when: vehicular_combat == 0
            more: true
            add: Add a hull
            title: Hull Size {{ hull_size }}
            rule: unfamiliar-hulls
            inputs:
              hull_size: {type: integer, label: Hull Size, default: 3, min: 1, max: 200}
              level: {type: integer, default: 1, min: 1, max: 30}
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
          damage: {type: dice, label: Damage of a hit, help: The GM's figure or dice., optional: true, rule: gaps/hull-points}
          undefended:
            type: toggle
            label: Not a laser or electron battery
            help: Shields and salvos then do not count. If the GM says that they do, enter that as another modifier.
            rule: gaps/other-defenses
          aiming:
            each: {more: true}
            inputs:
              range:
                from: modifiers_of('range')
                note: "{{ signed(option.modifier) }}"
                default: point_blank
              selective: {type: toggle, label: Selective Targeting, rule: selective-targeting}
              sharpshooter: {type: integer, label: Sharpshooter level, when: selective, default: 0, min: 0, max: 20}
              modifier:
                type: integer
                label: Other modifier
                default: 0
                min: -1000
                max: 1000
                step: 5
                unit: "%"
        uses:
          alone:
            calculator: to-hit
            given: [ability, skill, targeting, range, selective, sharpshooter, modifier]
        values:
          unopposed:
            label: Before defenses
            unit: "%"
            sum:
              - {label: The gunner's own total, is: alone.chance}
              - {label: Net from the pilots, is: net, rule: pilots-in-combat}
          chance:
            label: Total
            unit: "%"
            sum:
              - {label: Before defenses, is: unopposed}
              - {label: "{{ enemy }}'s defenses against beams", is: enemy.defenses, when: not undefended, rule: ship-defenses}
        let:
          called: gunner or join(['Gunner', row], ' ')
          hits_on: {label: Roll at or below, is: highest_hit(chance)}
        rolls:
          attack:
            dice:
              roll: d100
              weapon: {label: Damage, roll: damage or 0, when: roll <= hits_on}
            values:
              dealt: {label: Damage, when: damage is not None, is: "max(0, weapon)"}
            outcomes:
              hit: roll <= hits_on
              critical_hit: {is: "is_critical_hit(roll, chance)", rule: critical-hits}
              critical_miss: {is: "is_critical_miss(roll, chance)", rule: critical-misses}
            otherwise: Miss
        actions:
          fire:
            when: not ended
            throws: {shot: attack}
            changes:
              - {when: shot.dealt, spend: {enemy.hull: shot.dealt}, say: "{{ enemy }} takes {{ shot.dealt }}"}
            say: "{{ ship }}, {{ called }}: {{ shot }}. Rolled {{ shot.roll }} against {{ chance }}%"
        tracker:
          line: [chance]
          panel: [modifier, range, damage, undefended, selective, sharpshooter, chance]
          name: gunner
        takes:
          - calculator: character
            given:
              gunner: this
              ability: scores[attack_ability]
              skill: best_gunnery.level if best_gunnery else 0
              sharpshooter: best_gunnery.sharpshooter_level if best_gunnery else 0
    values:
      piloting:
        label: Pilot's modifier
        signed: true
        unit: "%"
        is: piloting_modifier(vehicular_combat, pilot_level, program, adf, mr, hull_size)
      net:
        label: Net from the pilots
        abbreviation: Pilots
        signed: true
        unit: "%"
        rule: pilots-in-combat
        sum:
          - {label: Own pilot, is: piloting}
          - {label: "{{ enemy }}'s pilot", is: -enemy.piloting}
      defenses:
        label: Defenses against beams
        abbreviation: Vs beams
        signed: true
        unit: "%"
        rule: ship-defenses
        sum:
          - {label: Mag shield, is: -shield_penalty, when: shield == 'up'}
          - label: Boosted mag shield
            is: -boosted(shield_penalty)
            when: shield == 'boosted'
            rule: skills/increase_power
          - {label: Anti-beam salvos, is: -salvo_penalty * salvos}
    let:
      at_zero: {when: hull == 0, say: At 0; the GM decides, rule: gaps/hull-points}
      enemy: ships[1] if row == 1 else ships[0]
      pilot_level:
        label: Starship Pilot level
        cases:
          - {when: hulls, is: "level_in_hull(hulls, hull_size)"}
          - is: unfamiliar_level(starship_pilot) if unfamiliar else starship_pilot
      shots: |
        [{'Gunner': join([ship, shot.called], ': '), 'Total': shot.chance, 'Hit': percent(shot.attack.hit),
          'Crit. hit': percent(shot.attack.critical_hit), 'Crit. miss': percent(shot.attack.critical_miss)}
         for shot in gunners]
      totals: join([shot.chance for shot in gunners]) or 'No gunners'
    actions:
      fire_ship:
        label: Fire all its gunners
        when: gunners and not ended
        throws:
          volley: {for: shot in gunners, roll: shot.attack, label: "{{ shot.called }} ({{ shot.chance }}%)"}
        changes:
          - when: volley_damage(volley)
            spend: {enemy.hull: volley_damage(volley)}
            say: "{{ enemy }} takes {{ volley_damage(volley) }}"
        say: "{{ ship }}: {{ volley_words(gunners, volley) }}"
      repair: {help: "The book has no rules for repairs, so the GM says how much.", rule: gaps/hull-points}
    tracker:
      line: [pilot, net, defenses, at_zero]
      panel: [gunners, shield, salvos, hull_max, hull_lost, notes]
    takes:
      - calculator: character
        label: Pilot from Saved
        given:
          pilot: this
          vehicular_combat: best_level[skills.vehicular_combat]
          starship_pilot: best_level[skills.starship_pilot]
          unfamiliar: false
          hulls: "[{'hull_size': hull.hull_size, 'level': hull.level} for hull in hulls]"
  turn: {type: integer, label: Turn number, min: 1, default: 1, more: true}
  ended: {type: toggle, label: The fight has ended, more: true}
  notes: {type: text, label: Private notes, long: true, optional: true, private: true, more: true}

values:
  first_totals: {label: First ship's totals, is: "ships[0].totals", show: headline}
  second_totals: {label: Second ship's totals, is: "ships[1].totals", show: headline}

let:
  all_shots: {label: Shots, is: "ships[0].shots + ships[1].shots"}

actions:
  fire_all:
    when: (ships[0].gunners or ships[1].gunners) and not ended
    throws:
      ours:
        for: shot in ships[0].gunners
        roll: shot.attack
        label: "{{ ships[0] }}, {{ shot.called }} ({{ shot.chance }}%)"
      theirs:
        for: shot in ships[1].gunners
        roll: shot.attack
        label: "{{ ships[1] }}, {{ shot.called }} ({{ shot.chance }}%)"
    changes:
      - for: target in ships
        when: volley_damage(theirs if target == ships[0] else ours)
        spend: {target.hull: "volley_damage(theirs if target == ships[0] else ours)"}
        say: "{{ target }} takes {{ volley_damage(theirs if target == ships[0] else ours) }}"
    say: >-
      {{ ships[0] }}: {{ volley_words(ships[0].gunners, ours) }}.
      {{ ships[1] }}: {{ volley_words(ships[1].gunners, theirs) }}
  next_turn:
    when: not ended
    set: {turn: turn + 1}
    changes:
      - for: vessel in ships
        when: vessel.shield == 'boosted'
        set: {vessel.shield: "'up'"}
        say: The boost to {{ vessel }}'s shield ends
    say: Turn {{ turn + 1 }} begins
  end_fight: {when: not ended, set: {ended: true}, say: "The fight ends in turn {{ turn }}"}

play:
  title: "{{ 'Ended in turn' if ended else 'Turn' }} {{ turn }}"
  round: turn
  ended: ended
  buttons: [next_turn, fire_all]
sheet:
  - name: Ships
    show: [ships]
  - name: Shots
    show: [all_shots]
    actions: [end_fight]
  - {name: Notes, show: [notes], edit: true, only: play, screen_only: true}
