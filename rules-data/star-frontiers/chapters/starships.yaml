name: Starships
summary: How pilots, defenses and failing engines affect a ship.
text: |
  A ship has three ratings here: **ADF** (Acceleration/Deceleration Factor, from its Void engines), **MR** (Maneuver
  Rating, from its maneuver jet) and **HS** (Hull Size). To run a fight between two ships, open
  [[calculators/ship-combat]].
rules:
  - id: pilots-in-combat
    name: Pilots in combat
    aliases: [Maneuver Rating, Hull Size, MR, HS, ADF]
    summary: >-
      Add your pilot's modifier to every chance to hit, and subtract the enemy pilot's. It is
      {{ vehicular_combat_per_level }} points per level of [[skills/vehicular_combat]] (without that skill,
      {{ pilot_per_level }} per level of [[skills/starship_pilot]]), plus
      {{ 'ADF' if rulings.vehicular_combat_adf == 'with_adf' else 'ADF (only without Vehicular Combat)' }}, plus MR,
      minus Hull Size.
    numbers:
      pilot_per_level: {label: Bonus per level, is: 5}
    text: |
      The pilot both lines up the ship's shots and dodges the enemy's. The modifier holds for every gunner aboard, the
      pilot included.

      ![[calculators/piloting]]

  - id: combat-programs
    name: Vehicular Combat programs
    minor: true
    summary: >-
      For a pilot with Vehicular Combat, its program adds {{ combat_program_per_level }} points per level to
      [[rulings/program_bonus|the modifier]].
    numbers:
      combat_program_per_level: {label: Bonus per level, is: 10}

  - id: ship-defenses
    name: Ship defenses
    aliases: [Magnetic deflection shielding, Mag shield, Anti-beam missiles]
    summary: >-
      Lasers and electron batteries lose {{ shield_penalty }} points from their chance to hit a ship whose mag shield is
      up, and {{ salvo_penalty }} points for each salvo of anti-beam missiles that it launches. For
      [[gaps/other-defenses|any other weapon]], the GM decides.
    numbers:
      shield_penalty: {label: Mag shield, is: 50}
      salvo_penalty: {label: Penalty per salvo, is: 25}
    text: |
      The book gives both figures only in its example of a fight, in which those are the weapons.
      An engineer can strengthen the shield with [[skills/increase_power]].

  - id: unfamiliar-hulls
    name: Unfamiliar hulls
    aliases: [Unfamiliarity penalty]
    summary: >-
      In a hull size that you have not learned, [[skills/starship_pilot]] counts as {{ unfamiliar_levels }} levels lower
      (0 at least). [[rulings/unfamiliar_penalty|As we read it]], that is {{ unfamiliar_percent }} points off a skill
      check, and {{ unfamiliar_levels * pilot_per_level }} off the [[rules/pilots-in-combat|pilot's modifier]]; with
      [[skills/vehicular_combat]], the modifier does not change.
    numbers:
      unfamiliar_levels: {label: Levels lost, is: 2}
      unfamiliar_percent: {label: Unfamiliarity penalty, is: 20}
    text: |
      To be rid of the penalty, pay the XP for the lost levels. You then have the skill at its full level for both
      hull sizes.

      ![[calculators/unfamiliar-hull]]

  - id: exploding-ships
    name: Exploding ships
    aliases: [Destruction of the ship]
    summary: >-
      A ship destroyed by its own engines deals {{ blast_per_hull_size }} damage per point of Hull Size to every ship
      within [[rulings/blast_reach|{{ blast_radius }} meters]].
    numbers:
      blast_per_hull_size: {label: Damage per point of Hull Size, is: 2000}
      blast_radius: {label: Blast radius, is: 1200}
    text: |
      Three skills run this risk: [[skills/increase_adf_mr]], [[skills/increase_power]] and [[skills/hotshotting]].
