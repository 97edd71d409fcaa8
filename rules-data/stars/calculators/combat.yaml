name: Combat tracker
aliases: [Fight tracker]
summary: Run a fight turn by turn, with initiative, attack odds, armor and wounds for everyone in it.
text: |
  Add everyone and roll initiative. On each turn, tap the target to attack them. Our copy of the book has no
  [[gaps/weapons|weapons]] or [[gaps/armor|armor]], so those figures are the GM's.
saves: fight
new: {combatants: "[]"}
inputs:
  conflict:
    label: Kind of conflict
    help: This sets the attribute for initiative.
    from: conflicts
    note: "{{ option.attribute.abbreviation }}"
    default: ranged_combat
    rule: rolling-initiative
    more: true
  combatants:
    kit: turns
    max: 100
    order: each_round
    initiative: {roll: dF, count: fudge_dice}
    rolled: fudge
    rank: initiative
    out: status != 'conscious'
    noun: Combatant
    rule: rolling-initiative
    without: [side]
    min: 2
    default: [{side: Players}, {side: Opponents}]
    add: Add a combatant
    summary: "{{ side }} · {{ state }} · initiative {{ initiative }} · END {{ end_left }}, STR {{ str_left }}, DEX {{ dex_left }}"
    inputs:
      scores:
        each: {type: integer, min: 1, max: 30, default: average_attribute}
        inputs:
          str: {label: Strength}
          dex: {label: Dexterity}
          end: {label: Endurance}
          int: {label: Intelligence, when: initiative_attribute == 'int'}
          soc: {label: Social, when: initiative_attribute == 'soc'}
      attack_bonus: {type: integer, min: -30, max: 99, default: stand_in_bonus}
      ballistic_armor: {type: integer, min: 0, max: 999, default: 0}
      energy_armor: {type: integer, min: 0, max: 999, default: 0}
      weapon_damage:
        type: dice
        help: "{{ join(['Left blank, it is', damage_dice], ' ') if weapon_damage is None else '' }}"
        optional: true
        rule: gaps/weapons
      seldom_changed:
        each: {more: true}
        inputs:
          weapon_kind: {label: Kind of damage, options: damage_kinds, default: ballistic}
          side: {from: "['Players', 'Opponents']", other: true, default: Opponents}
          own_conflict:
            label: Fights in another way
            help: For initiative, such as someone with a knife in a gunfight.
            from: conflicts
            note: "{{ option.attribute.abbreviation }}"
            optional: true
          fudge: {label: Initiative dice, min: -fudge_dice, max: fudge_dice, rests_on: [fudge_roll]}
          attacked_by:
            help: For the odds below. In play, it is whoever's turn it is.
            when: len(combatants) > 2
            from: others
            optional: true
            blank: First conscious opponent
          modifier: {
            type: integer, label: Modifier to hit them, min: -30, max: 30, default: 0, rule: gaps/attack-modifiers,
            help: "For light, range, cover and the like. Every attack on them starts with it."}
      hits:
        kit: wounds
        new: {kind: attacker.weapon_kind}
        inputs:
          damage: {help: "Before armor. Type it, or roll {{ attacker }}'s weapon.", roll: attacker.damage_dice}
    let:
      initiative: initiative_result(initiative_score, fudge or 0, group_result)
      initiative_attribute: (own_conflict or conflict).attribute
      initiative_score: {label: Attribute for initiative, is: "{'str': str, 'dex': dex, 'int': int, 'soc': soc}[initiative_attribute]"}
      group_result: groups.by_key[side].result if round == 1 else None
      pools: {label: END / STR / DEX, say: "{{ end_left }} / {{ str_left }} / {{ dex_left }}"}
      state: {say: "{{ status }}"}
      standing: side if status == 'conscious' else status
      damage_dice: {label: Weapon damage, is: "dice(stand_in_dice, stand_in_sides) if weapon_damage is None else weapon_damage"}
      others: "[other for other in combatants if other != this]"
      foes: "[other for other in others if other.side != side]"
      attacker: attacked_by or first([foe for foe in foes if foe.status == 'conscious'] + foes + others) or combatants[1]
      armor: armor_rating(attacker.weapon_kind, ballistic_armor, energy_armor)
    values:
      threat:
        label: Attacker
        when: status != 'dead'
        say: "{{ attacker }}"
        note: "{{ signed(attacker.attack_bonus + modifier) }} to hit, {{ attacker.weapon_kind }} damage"
      to_drop:
        label: Damage that drops them
        when: status == 'conscious'
        is: armor + end_left + max(str_left, dex_left)
        note: before armor, on their fuller pool
        rule: unconscious-and-dead
        rests_on: [damage_overflow]
      to_kill:
        label: Damage that kills them
        when: status != 'dead'
        is: armor + end_left + str_left + dex_left
        rule: unconscious-and-dead
        rests_on: [damage_overflow]
    checks:
      - id: same_name
        kind: note
        must: name not in [other.name for other in others if other.name]
        else: Another combatant is also called {{ who }}. Rename one, so that you can tell them apart.
        at: name
      - id: attacker_down
        kind: note
        when: attacked_by and status != 'dead'
        must: attacker.status == 'conscious'
        else: "{{ attacker }} is out of the fight. Choose another attacker."
        at: attacked_by
    rolls:
      attack:
        label: Attack on them
        when: status != 'dead'
        rule: attacks
        dice: {attack_dice: {roll: dF, count: fudge_dice, label: Fudge dice}}
        values: {result: attack_dice + attacker.attack_bonus + modifier}
        outcomes: {hit: {label: Hits, is: result >= attack_target}}
        chart: result
        otherwise: Miss
      next_hit:
        label: Damage, if it hits
        when: status != 'dead'
        rule: taking-damage
        rests_on: [tracker_weapons]
        dice: {weapon: attacker.damage_dice}
        values: {dealt: {label: Damage dealt, is: damage_dealt(weapon)}}
        chart: dealt
        outcomes:
          drops: {label: Drops them, when: status == 'conscious', is: weapon >= to_drop}
          kills: {label: Kills them, is: weapon >= to_kill}
        otherwise: Not enough
    actions:
      strike:
        label: Attack
        title: "{{ by }} attacks {{ this }}"
        help: "{{ signed(by.attack_bonus) }} · {{ by.damage_dice }} {{ by.weapon_kind }} · armor {{ armor }}"
        when: status != 'dead' and others and this != up and not ended
        rule: attacks
        asks:
          modifier: {type: integer, min: -30, max: 30, default: this.modifier, rule: gaps/attack-modifiers}
          other: {label: Another attacker, from: others, optional: true, more: true}
          cover: {type: integer, label: Damage stopped by cover, min: 0, max: 999, default: 0, more: true}
          pool: {label: "After Endurance, they take it on", options: second_pools, default: fuller, rule: taking-damage, more: true}
        let:
          by: other or up or attacker
          armor: armor_rating(by.weapon_kind, ballistic_armor, energy_armor)
        rolls:
          shot:
            label: Attack
            rests_on: [tracker_weapons]
            dice:
              aim: {roll: dF, count: fudge_dice, label: Fudge dice}
              weapon: {roll: by.damage_dice, label: Damage, when: aim + by.attack_bonus + modifier >= attack_target}
            values:
              result: aim + by.attack_bonus + modifier
              taken: {label: Damage taken, is: "damage_taken(weapon, armor, cover)"}
            let:
              report:
                cases:
                  - {when: not hit, say: "rolls {{ result }} and misses {{ this }}"}
                  - say: "rolls {{ result }} and hits {{ this }}: {{ wound_words(damage_dealt(weapon), armor + cover, left, pool) }}"
            outcomes:
              hit: {label: Hits, is: result >= attack_target}
              drops: {when: status == 'conscious', is: "hit and taken >= damage_to_drop(left, pool)"}
              kills: hit and taken >= end_left + str_left + dex_left
            chart: result
            otherwise: Miss
        changes:
          - when: shot.hit
            add:
              hits:
                damage: damage_dealt(shot.weapon)
                kind: by.weapon_kind
                ballistic_met: ballistic_armor
                energy_met: energy_armor
                cover: cover
                pool: pool if shot.taken > end_left else None
        say: "{{ by }} {{ shot.report }}"
      wound: {title: "Damage to {{ this }}", new: {kind: (turn or first(waiting) or this).weapon_kind}, say: "{{ this }}: {{ words }}"}
      heal: {title: "Give points back to {{ this }}", say: "{{ this }} gets back {{ words }}"}
      add_conditions: {help: "The book gives conditions no effects, so no figure changes. We count this round as the first.", rule: gaps/turns}
      delay: {say: "{{ this }} delays (the GM's call; the book has no rule for it). {{ coming }}'s turn", rule: gaps/turns}
      act_now: {rule: gaps/turns}
    migrations:
      damage_in_parts:
        when: weapon_damage is None
        asks:
          weapon_dice: {type: integer, default: stand_in_dice}
          weapon_sides: {type: integer, when: weapon_dice > 0, default: stand_in_sides}
          weapon_plus: {type: integer, default: 0}
        set: {weapon_damage: "dice(weapon_dice, weapon_sides) + weapon_plus"}
      conditions_in_words: {when: conditions, asks: {conditions: {type: text, optional: true}}, add: {conditions: {condition: conditions}}}
      acting_out_of_order: {when: cuts_in and this in waiting, asks: {cuts_in: {type: toggle}}, set: {turn: this}}
    tracker:
      line: [shown_rank, end_left, str_left, dex_left, conditions_words, standing]
      panel: [modifier, attack_bonus, weapon_damage, weapon_kind]
      public: [modifier]
      fresh: [attacked_by, modifier]
    takes:
      - calculator: character
        shares: [hits, conditions]
        given:
          {str: scores.str, dex: scores.dex, end: scores.end, int: scores.int, soc: scores.soc,
           attack_bonus: "check_bonus(scores[attack_attribute], ranks[attack_skill], attack_specialty, weapon_modifier)",
           weapon_damage: weapon_damage, weapon_kind: weapon_kind, ballistic_armor: ballistic_armor, energy_armor: energy_armor}
  groups:
    type: rows
    label: Group initiative
    help: If a skill such as Tactics applies, enter the total of that check. Each member uses it if it beats their own.
    rule: group-initiative
    when: round == 1
    for: team in unique([combatant.side for combatant in combatants])
    title: "{{ team }}"
    inputs: {result: {type: integer, label: Group result, min: -30, max: 99, optional: true}}
values:
  first:
    label: Acts first
    when: acting
    show: headline
    cases:
      - {when: len(unrolled) == len(acting), say: Not rolled yet}
      - say: "{{ join([c.who for c in acting if c.initiative == acting[0].initiative], ' or ') }}"
  order:
    label: Order of play
    when: acting
    rule: rolling-initiative
    is: "[{'Name': c.who, 'Initiative': c.initiative, 'END / STR / DEX': c.pools} for c in acting]"
  fallen:
    label: Out of the fight
    when: len(active) < len(combatants)
    rule: unconscious-and-dead
    is: "[{'Name': c.who, 'State': c.state, 'END / STR / DEX': c.pools} for c in combatants if c.is_out]"
checks:
  - {id: not_rolled, kind: note, must: not unrolled, else: "Initiative dice count as 0 until you roll them for {{ join(unrolled) }}."}
  - {id: tied, rule: gaps/turns}
sheet:
  - {name: Combatants, show: [combatants], actions: [end_round, end_fight], only: play}
  - {name: Initiative, show: [groups, conflict], edit: true, when: round == 1 and combatants, only: play, screen_only: true}
  - {name: Order of play, show: [order, fallen], actions: [roll_initiative, end_round, next_round], only: edit}
