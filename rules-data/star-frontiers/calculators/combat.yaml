name: Combat tracker
aliases: [Fight tracker, Personal combat, Initiative tracker]
summary: Run a fight between people turn by turn, with each shot's odds, damage and conditions.
text: |
  Add everyone and press Begin. On each turn, tap the target to attack them. The book gives the chance to hit, but
  [[gaps/personal-combat|little else of a fight]], so the GM supplies the rest. For ships, use [[calculators/ship-combat]].
saves: fight
inputs:
  combatants:
    kit: turns
    order: typed
    rank: initiative_modifier + (initiative or 0)
    noun: Combatant
    rule: gaps/personal-combat
    add: Add a combatant
    inputs:
      hit_points: {kit: pool, optional: true, spend: damage, restore: heal, rule: gaps/personal-combat, abbreviation: HP}
      ability: {type: integer, label: Strength or Dexterity, min: 0, max: 200, step: 5, default: 50, help: The first figure is our stand-in., rule: gaps/which-ability}
      skill: {type: integer, label: Weapon skill level, min: 0, max: 20, default: 1, help: The first figure is our stand-in., rule: attack-roll}
      weapon: {type: dice, label: Weapon damage, optional: true, rule: collections/weapons}
      initiative_modifier: {type: integer, default: 0, rule: initiative}
      initiative: {label: Initiative roll, help: The modifier is added to it.}
      sharpshooter: {type: integer, label: Sharpshooter level, min: 0, max: 20, default: 0, more: true}
      punch: {type: integer, label: Punching damage, optional: true, rule: punch, more: true}
      down: {help: The book does not say when someone falls.}
    let:
      at_zero: {when: hit_points == 0 and not down, say: At 0; the GM decides, rule: gaps/personal-combat}
    actions:
      attack:
        title: "{{ up }} attacks {{ this }}"
        help: "{{ range }}; damage {{ harm or 'from the GM' }}. {{ 'Armor' if up.skill else 'Unskilled use, armor' }} and screens are the GM's."
        rule: gaps/personal-combat
        asks:
          range: {from: modifiers_of('range'), note: "{{ signed(option.modifier) }}", default: point_blank, more: true}
          modifier: {type: integer, min: -1000, max: 1000, step: 5, unit: "%", default: 0}
          harm: {type: dice, label: Damage, default: up.weapon, optional: true, rule: collections/weapons, more: true}
          cover: {from: modifiers_of('cover'), note: "{{ signed(option.modifier) }}", optional: true, more: true}
          selective: {type: toggle, label: Selective Targeting, rule: selective-targeting, more: true}
          maximum: {type: toggle, label: Maximum damage (optional rule), rule: maximum-damage, more: true}
          stopped: {type: integer, label: Damage stopped by armor or a screen, min: 0, default: 0, more: true}
        uses:
          aim:
            calculator: to-hit
            given:
              {ability: up.ability, skill: up.skill, sharpshooter: up.sharpshooter, hand_weapon: true,
               range: range, cover: cover, modifier: modifier, selective: selective}
        rolls:
          shot:
            label: Attack
            dice:
              roll: {label: Percentile dice, roll: d100}
              weapon: {label: Damage, roll: 0 if harm is None else harm.max if maximum else harm, when: hit}
            values:
              dealt: {label: Damage, is: "max(0, weapon - stopped)"}
            let:
              report:
                cases:
                  - {when: not hit, say: ""}
                  - {when: harm is None, say: "; the GM says how much damage"}
                  - say: ", {{ dealt }} damage{{ '; at 0, the GM says what follows' if hit_points is not None and dealt >= hit_points else '' }}"
            outcomes:
              hit: roll <= aim.hits_on
              critical_hit: {is: "is_critical_hit(roll, aim.chance)", when: aim.can_be_critical, rule: critical-hits}
              critical_miss: {is: "is_critical_miss(roll, aim.chance)", when: aim.can_be_critical, rule: critical-misses}
            otherwise: Miss
        changes: [{when: shot.hit, spend: {hit_points: shot.dealt}}]
        say: "{{ up }} attacks {{ this }}, and rolls {{ shot.roll }} against {{ aim.chance }}%: {{ shot }}{{ shot.report }}"
      damage: {rule: gaps/personal-combat}
      heal: {help: "The book has no rules for healing, so the GM says how much.", rule: gaps/personal-combat}
      add_conditions: {help: "The book gives conditions no effects, so no figure changes. We count this round as the first.", rule: gaps/personal-combat}
      delay: {say: "{{ this }} delays (the GM's call; the book has no rule for it). {{ coming }}'s turn", rule: gaps/personal-combat}
    tracker: {line: [at_zero]}
    takes:
      - calculator: character
        shares: [hit_points, conditions]
        given:
          ability: scores[attack_ability]
          skill: best_hand_weapon.level if best_hand_weapon else 0
          sharpshooter: best_hand_weapon.sharpshooter_level if best_hand_weapon else 0
          weapon: weapon_damage
          initiative_modifier: initiative or 0
          punch: punch
actions:
  begin:
    help: The book gives each a modifier, but no die or order. Enter what they roll on your table's die; we put the highest total first, in every round.
    asks:
      figures:
        label: Initiative rolls
        note: "{{ signed(first([fighter.initiative_modifier for fighter in active if fighter.who == key])) }}"
