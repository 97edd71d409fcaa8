name: Combat tracker
aliases: [Fight tracker, Initiative tracker]
summary: Run a fight turn by turn, with attack odds, vitality and conditions for everyone in it.
text: |
  Add everyone and press Begin. On each turn, tap the target to attack them. The book has no
  [[gaps/core-rules|rules for initiative dice, damage or dying]] and no [[gaps/gear|weapons]], so the GM supplies those.
  It makes no reroll for [[features/indomitable]] or [[features/specialized_weapons]]; undo the attack and enter the dice.
saves: fight
inputs:
  combatants:
    kit: turns
    order: typed
    rank: initiative_bonus + (initiative or 0)
    noun: Combatant
    rule: gaps/core-rules
    add: Add a combatant
    inputs:
      vitality: {kit: pool, spend: damage, restore: heal, rests_on: [vitality_floor], abbreviation: Vitality}
      defense: {type: integer, default: base_defense, rule: defense}
      attack_bonus: {type: integer, default: 0, rule: rulings/check_roll}
      weapon: {type: dice, label: Weapon damage, optional: true, rule: gaps/gear}
      initiative_bonus: {type: integer, default: 0, rule: initiative}
      initiative: {label: Initiative roll, help: The bonus is added to it.}
      attacks: {type: integer, label: Attacks in the Attack action, min: 1, default: 1, rule: features/extra_attack, more: true}
      death_threshold: {type: integer, label: Death Threshold, optional: true, rule: death-threshold, more: true}
      attack_floor: {type: integer, label: Lowest roll with Expertise, when: is_ability_check('attack'), default: 0, more: true}
      down: {help: The book does not say what happens at 0 vitality.}
    let:
      at_zero: {when: vitality == 0 and not down, say: At 0; the GM decides, rule: gaps/core-rules}
      extra_attacks: {when: attacks > 1, say: "{{ attacks }} attacks"}
    actions:
      attack:
        title: "{{ up }} attacks {{ this }}"
        help: "{{ signed(up.attack_bonus) }} against Defense {{ defense }}; damage {{ harm or 'from the GM' }}."
        rule: rulings/check_roll
        asks:
          modifier: {type: integer, default: 0, rule: gaps/core-rules}
          harm: {type: dice, label: Damage, default: up.weapon, optional: true, rule: gaps/gear, more: true}
          advantage: {label: Advantage or disadvantage, options: advantages, default: neither, rule: advantage, more: true}
        uses:
          check: {calculator: check, given: {purpose: "'attack'", advantage: advantage}}
        rolls:
          blow:
            label: Attack
            rests_on: [check_roll]
            dice:
              aim: {label: Attack, roll: d12, count: 2 + check.extra_dice, highest: 2 + check.spared, lowest: 2, list: true}
              weapon: {label: Damage, roll: harm or 0, when: hit}
            values:
              total: counted_roll(aim[0], aim[1], up.attack_floor or 0, false) + up.attack_bonus + modifier
              dealt: {label: Damage, is: "max(0, weapon)"}
            let:
              report:
                cases:
                  - {when: not hit, say: "misses {{ this }}"}
                  - {when: harm is None, say: "hits {{ this }}; the GM says how much damage"}
                  - {when: dealt < vitality, say: "hits {{ this }}: {{ dealt }} damage"}
                  - say: "hits {{ this }}: {{ dealt }} damage, to 0 with {{ dealt - vitality }} left over; the GM says what follows"
            outcomes: {hit: {label: Hits, is: total >= defense}}
            chart: total
            otherwise: Miss
        changes: [{when: blow.hit, spend: {vitality: blow.dealt}}]
        say: "{{ up }} rolls {{ blow.total }} and {{ blow.report }}"
      damage:
        rule: gaps/core-rules
        changes: [{when: amount > vitality, say: "{{ amount - vitality }} left over; the GM says what follows"}]
      heal: {help: "The book has no rules for healing, so the GM says how much.", rule: gaps/core-rules}
      add_conditions: {help: "The book gives conditions no effects, so no figure changes. We count this round as the first.", rule: gaps/core-rules}
      delay: {say: "{{ this }} delays (the GM's call; the book has no rule for it). {{ coming }}'s turn", rule: gaps/core-rules}
    tracker:
      line: [at_zero, extra_attacks]
    takes:
      - calculator: character
        shares: [vitality_lost, conditions]
        given:
          vitality: vitality
          defense: defense
          attack_bonus: attack_bonus
          attack_floor: attack_floor
          weapon: attack_damage
          initiative_bonus: initiative
          attacks: attacks or 1
          death_threshold: death_threshold
actions:
  begin:
    help: The book gives each a bonus, but no dice or order. Enter what they roll on your table's dice; we put the highest total first, in every round.
    asks:
      figures:
        label: Initiative rolls
        note: "{{ signed(first([fighter.initiative_bonus for fighter in active if fighter.who == key])) }}"
