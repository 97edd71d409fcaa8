name: Combat
summary: Add up a percentage, then roll d100 at or below it.
rules:
  - id: attack-roll
    name: Attack roll
    aliases: [To-hit roll, Base to-hit chance]
    summary: >-
      Roll d100 at or below your chance to hit:
      {{ 'half your Strength or Dexterity (we round up), plus' if rulings.half_ability == 'included' else '' }}
      {{ to_hit_per_level }} points per skill level, plus modifiers.
    numbers:
      to_hit_per_level: {label: Bonus per level, is: 10}
    text: |
      This holds for [[skills/gunner]] skills and for every other weapon skill. Roll d100: the total or less hits.
      Linked weapons share one roll, and hit or miss together.

      These change the total:

      - [[rules/targeting-programs]]
      - [[rules/pilots-in-combat|Both ships' pilots]], and against beams, the target's [[rules/ship-defenses|shields and missiles]]
      - [[rules/selective-targeting]], eased by [[skills/sharpshooter]]
      - A [[skills/forward_observer]]
      - [[rules/other-modifiers|Range, aim and the rest]]

      ![[calculators/to-hit]]

  - id: critical-hits
    name: Critical hits
    aliases: [Crit]
    summary: >-
      A natural 1–{{ critical_hit_roll }} always hits.
      {{ 'With a Gunner skill' if rulings.hand_weapon_criticals == 'gunnery_only' else 'With any weapon' }}, it is a
      critical hit unless the total is below {{ lowest_critical_total }}%.
    numbers:
      critical_hit_roll: {label: Highest critical roll, is: 5}
      lowest_critical_total: {label: Lowest total for a critical hit, is: 6}

  - id: critical-misses
    name: Critical misses
    aliases: [Fumble]
    summary: >-
      {{ 'With a Gunner skill' if rulings.hand_weapon_criticals == 'gunnery_only' else 'With any weapon' }}, a natural
      {{ critical_miss_roll }}–00 is a critical miss; if the total is above {{ highest_fumbling_total }}%,
      [[rulings/high_totals|we rule]] that it
      {{ 'is an ordinary miss' if rulings.high_totals == 'misses' else 'hits if it is at or below the total' }}.
    numbers:
      critical_miss_roll: {label: Lowest critical miss, is: 96}
      highest_fumbling_total: {label: Highest total for a critical miss, is: 95}

  - id: targeting-programs
    name: Targeting programs
    summary: A Targeting program adds {{ targeting_per_level }} points per level to the chance to hit.
    numbers:
      targeting_per_level: {label: Bonus per level, is: 10}

  - id: selective-targeting
    name: Selective Targeting
    aliases: [Called shot]
    summary: >-
      Aiming at one spot takes {{ selective_penalty }} points off the chance to hit. Each level of
      [[skills/sharpshooter]] in that class of weapon gives back {{ sharpshooter_per_level }}, until the penalty is
      gone.
    numbers:
      selective_penalty: {label: Selective Targeting penalty, is: 30}

  - id: other-modifiers
    name: Range, aim and other modifiers
    summary: >-
      Range penalties, aim bonuses and the other modifiers of Alpha Dawn and Knight Hawks apply, except
      [[rules/cover|cover against an air or space attack]].
    text: |
      The book does not reprint them. These are the common ones [[rulings/alpha_dawn_modifiers|from Alpha Dawn]], which
      has more, such as those for vehicles and for a moving attacker.

      ![[collections/attack_modifiers]]

  - id: cover
    name: Cover against air and space attacks
    minor: true
    summary: Cover gives no protection from an air or space attack.
