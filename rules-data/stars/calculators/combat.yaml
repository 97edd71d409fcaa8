name: Combat tracker
aliases: [Fight tracker]
summary: Run a fight, with initiative order, attack odds, armor and wounds for everyone in it.
text: |
  Roll initiative each round. To attack someone, open their row: it gives the odds, and keeps the hits that they
  take. Our copy of the book has no [[gaps/weapons|weapons]] or [[gaps/armor|armor]],
  so those figures are the GM's.
saves: fight
inputs:
  round: {type: integer, min: 1, max: 999, default: 1}
  conflict:
    type: choice
    label: Kind of conflict
    help: This sets the attribute for initiative.
    from: conflicts
    note: "{{ option.attribute.abbreviation }}"
    default: ranged_combat
    rule: rolling-initiative
    more: true
  combatants:
    type: rows
    help: Open someone's row to attack them. Their side, attributes, weapon and armor are under More.
    min: 2
    max: 30
    default:
      - {side: Players}
      - {side: Opponents}
    add: Add a combatant
    roll_all: Roll initiative
    fold: true
    title: "{{ who }}"
    summary: "{{ side }} · {{ state }} · END {{ end_left }}, STR {{ str_left }}, DEX {{ dex_left }}"
    inputs:
      name: {type: text, optional: true}
      fudge:
        type: integer
        label: Initiative dice
        min: -fudge_dice
        max: fudge_dice
        optional: true
        roll: {roll: dF, count: fudge_dice}
        rests_on: [fudge_roll]
      attacked_by:
        type: choice
        label: Attacked by
        group: Under attack
        when: len(combatants) > 2
        from: |
          unique(['First conscious opponent'] + [other.who for other in others])
        default: First conscious opponent
      modifier:
        type: integer
        label: Modifier to hit them
        help: For light, range, cover and the like.
        group: Under attack
        min: -30
        max: 30
        default: 0
        rule: gaps/attack-modifiers
      hits:
        type: rows
        label: Hits taken
        group: Under attack
        max: 50
        add: Add a hit
        fold: true
        title: "Hit {{ row }}: {{ damage }} damage"
        summary: "{{ taken }} taken, leaving END {{ end_left }}, STR {{ str_left }}, DEX {{ dex_left }}"
        start:
          end_left: pool_size(end)
          str_left: pool_size(str)
          dex_left: pool_size(dex)
        inputs:
          damage:
            type: integer
            help: Before armor. Type it, or roll {{ attacker.who }}'s weapon.
            min: 0
            max: 999
            default: 0
            roll: {roll: d6, count: attacker.weapon_dice, sides: attacker.weapon_sides, plus: attacker.weapon_plus}
          kind:
            type: choice
            label: Kind of damage
            help: "{{ attacker.who }}'s weapon does {{ attacker.weapon_kind }} damage."
            when: ballistic_armor > 0 or energy_armor > 0
            options: {ballistic: Ballistic, energy: Energy, melee: Melee}
            rule: defenses
          pool:
            type: choice
            label: After Endurance, take it on
            when: past_end > 0
            options: {fuller: The fuller pool, str: Strength, dex: Dexterity}
            default: fuller
            rule: taking-damage
          cover:
            type: integer
            label: Damage stopped by cover
            min: 0
            max: 999
            default: 0
            more: true
        values:
          taken:
            label: Damage taken
            is: damage_taken(damage, armor_rating(kind, ballistic_armor, energy_armor), cover)
          past_end:
            label: Damage past Endurance
            is: max(0, taken - previous.end_left)
            show: hidden
          str_first:
            label: Strength takes it first
            is: pool == 'str' or (pool == 'fuller' and previous.str_left >= previous.dex_left)
            show: hidden
          end_left:
            label: Endurance pool
            is: max(0, previous.end_left - taken)
            show: hidden
          str_left:
            label: Strength pool
            is: pool_left(previous.str_left, past_end, 0 if str_first else previous.dex_left)
            show: hidden
          dex_left:
            label: Dexterity pool
            is: pool_left(previous.dex_left, past_end, previous.str_left if str_first else 0)
            show: hidden
      side:
        type: choice
        from: |
          ['Players', 'Opponents']
        other: true
        default: Opponents
        more: true
      str: {type: integer, label: Strength, group: Attributes, min: 1, max: 30, default: average_attribute, more: true}
      dex: {type: integer, label: Dexterity, group: Attributes, min: 1, max: 30, default: average_attribute, more: true}
      end: {type: integer, label: Endurance, group: Attributes, min: 1, max: 30, default: average_attribute, more: true}
      int:
        type: integer
        label: Intelligence
        group: Attributes
        when: initiative_attribute == 'int'
        min: 1
        max: 30
        default: average_attribute
        more: true
      soc:
        type: integer
        label: Social
        group: Attributes
        when: initiative_attribute == 'soc'
        min: 1
        max: 30
        default: average_attribute
        more: true
      own_conflict:
        type: choice
        label: Fights in another way
        help: For initiative, such as someone with a knife in a gunfight.
        group: Attributes
        from: conflicts
        note: "{{ option.attribute.abbreviation }}"
        optional: true
        more: true
      attack_bonus:
        type: integer
        help: Attribute + skill + specialty, or attribute {{ signed(unskilled_penalty) }} if unskilled.
        group: Their attack
        min: -30
        max: 99
        default: stand_in_bonus
        more: true
      weapon_dice:
        type: integer
        label: Damage dice
        help: The first figures are our stand-in, so set your own. Use 0 dice for fixed damage.
        group: Their attack
        min: 0
        max: 20
        default: stand_in_dice
        rule: gaps/weapons
        more: true
      weapon_sides:
        type: integer
        label: Sides on each die
        group: Their attack
        when: weapon_dice > 0
        min: 2
        max: 20
        default: stand_in_sides
        more: true
      weapon_plus: {type: integer, label: Added damage, group: Their attack, min: -99, max: 99, default: 0, more: true}
      weapon_kind:
        type: choice
        label: Kind of damage
        group: Their attack
        options: {ballistic: Ballistic, energy: Energy, melee: Melee}
        default: ballistic
        more: true
      ballistic_armor: {type: integer, group: Defenses, min: 0, max: 999, default: 0, more: true}
      energy_armor: {type: integer, group: Defenses, min: 0, max: 999, default: 0, more: true}
    values:
      who:
        label: Name
        show: hidden
        cases:
          - when: name
            is: name
          - say: Combatant {{ row }}
      number:
        is: row
        show: hidden
      initiative:
        is: initiative_result(initiative_score, fudge or 0, group_result)
        show: hidden
      initiative_attribute:
        is: (own_conflict or conflict).attribute
        show: hidden
      initiative_score:
        label: Attribute for initiative
        is: |
          {'str': str, 'dex': dex, 'int': int, 'soc': soc}[initiative_attribute]
        show: hidden
      group_result:
        label: Group result
        is: |
          [group.result for group in groups if group.team == side][0] if round == 1 else None
        show: hidden
      end_left: {label: Endurance pool, is: hits.last.end_left, show: hidden}
      str_left: {label: Strength pool, is: hits.last.str_left, show: hidden}
      dex_left: {label: Dexterity pool, is: hits.last.dex_left, show: hidden}
      pools:
        label: END / STR / DEX
        say: "{{ end_left }} / {{ str_left }} / {{ dex_left }}"
        show: hidden
      state:
        rule: unconscious-and-dead
        show: hidden
        cases:
          - when: str_left == 0 and dex_left == 0
            say: Dead
          - when: str_left == 0 or dex_left == 0
            say: Unconscious
          - say: Conscious
      others:
        is: |
          [other for other in combatants if other.number != row]
        show: hidden
      attacker:
        is: |
          ([other for other in others if other.who == attacked_by]
            + [other for other in others if other.side != side and other.state == 'Conscious']
            + [other for other in others if other.side != side]
            + (others or [combatants[1]]))[0]
        show: hidden
      armor:
        label: Armor
        is: armor_rating(attacker.weapon_kind, ballistic_armor, energy_armor)
        show: hidden
      threat:
        label: Attacker
        when: state != 'Dead'
        say: "{{ attacker.who }}"
        note: "{{ signed(attacker.attack_bonus + modifier) }} to hit, {{ attacker.weapon_kind }} damage"
      to_drop:
        label: Damage that drops them
        when: state == 'Conscious'
        is: armor + end_left + max(str_left, dex_left)
        note: before armor, on their fuller pool
        rule: unconscious-and-dead
        rests_on: [damage_overflow]
      to_kill:
        label: Damage that kills them
        when: state != 'Dead'
        is: armor + end_left + str_left + dex_left
        rule: unconscious-and-dead
        rests_on: [damage_overflow]
    checks:
      - id: same_name
        kind: note
        must: who not in [other.who for other in others]
        else: Another combatant is also called {{ who }}. Rename one, so that you can tell them apart.
        at: name
      - id: attacker_down
        kind: note
        when: attacked_by == attacker.who and state != 'Dead'
        must: attacker.state == 'Conscious'
        else: "{{ attacker.who }} is out of the fight. Choose another attacker."
        at: attacked_by
    rolls:
      attack:
        label: Attack on them
        when: state != 'Dead'
        rule: attacks
        dice:
          attack_dice: {roll: dF, count: fudge_dice, label: Fudge dice}
        values:
          result: attack_dice + attacker.attack_bonus + modifier
        outcomes:
          hit:
            label: Hits
            is: result >= attack_target
        chart: result
        otherwise: Miss
      next_hit:
        label: Damage, if it hits
        when: state != 'Dead'
        rule: taking-damage
        rests_on: [tracker_weapons]
        dice:
          weapon: {roll: d6, count: attacker.weapon_dice, sides: attacker.weapon_sides, plus: attacker.weapon_plus}
        outcomes:
          drops:
            label: Drops them
            when: state == 'Conscious'
            is: weapon >= to_drop
          kills:
            label: Kills them
            is: weapon >= to_kill
        otherwise: Not enough
  groups:
    type: rows
    label: Group initiative
    help: If a skill such as Tactics applies, enter the total of that check. Each member uses it if it beats their own.
    rule: group-initiative
    when: round == 1
    for: team in unique([combatant.side for combatant in combatants])
    title: "{{ team }}"
    inputs:
      result: {type: integer, label: Group result, min: -30, max: 99, optional: true}
values:
  conscious:
    is: |
      [combatant for combatant in combatants if combatant.state == 'Conscious']
    show: hidden
  acting:
    is: ranked(conscious, [combatant.initiative for combatant in conscious])
    show: hidden
  unrolled:
    is: |
      [combatant.who for combatant in conscious if combatant.fudge is None]
    show: hidden
  first:
    label: Acts first
    when: acting
    cases:
      - when: len(unrolled) == len(acting)
        say: Not rolled yet
      - say: "{{ join([c.who for c in acting if c.initiative == acting[0].initiative], ' or ') }}"
    show: headline
  order:
    label: Order of play
    is: |
      [{'Name': c.who, 'Initiative': c.initiative, 'END / STR / DEX': c.pools} for c in acting]
    when: acting
    rule: rolling-initiative
  fallen:
    label: Out of the fight
    is: |
      [{'Name': c.who, 'State': c.state, 'END / STR / DEX': c.pools} for c in combatants if c.state != 'Conscious']
    when: len(conscious) < len(combatants)
    rule: unconscious-and-dead
checks:
  - id: not_rolled
    kind: note
    must: not unrolled
    else: Initiative dice count as 0 until you roll them for {{ join(unrolled) }}.
    rule: rolling-initiative
  - id: tied
    kind: note
    when: not unrolled
    must: len(unique([combatant.initiative for combatant in acting])) == len(acting)
    else: Some initiatives are tied. They are listed in the order entered; the GM decides who goes first.
    rule: gaps/turns
sheet:
  - name: Order of play
    show: [order, fallen]
