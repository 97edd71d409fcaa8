format: 1
name: Star Frontiers 2000
aliases: [Star Frontiers, SF2000]
summary: Alternate rules for Star Frontiers, with point-buy characters, Mentalists and starship skills.
text: |
  These rules replace parts of Star Frontiers, a science-fiction game played with percentile dice. They are not a
  whole game: they lean on Alpha Dawn and Knight Hawks, and the pages say where you will need those.

  - **Playing?** Open the [[calculators/character|character builder]], or read the [[chapters/creation|eight steps]].
  - **Running a fight?** Work out [[calculators/to-hit|one shot]], track [[calculators/combat|people]], or set up
    [[calculators/ship-combat|two ships]].
credits: |
  This is an unofficial restatement, in our own words, of the alternate rules for Star Frontiers 2000 on the fan site
  starfrontiers.us. We call them "the book". This version is not endorsed by their authors or by the owners of Star
  Frontiers, which was first published by TSR.

  Our copy names no author for the whole. It credits these people:

  - **William S. Signs** for [[skills/vehicular_combat]] (loosely after a True20 feat), [[skills/increase_adf_mr]],
    [[skills/sharpshooter]], [[skills/increase_power]] and [[skills/hotshotting]].
  - **Albin Johnson** and **Tim Carrier** for the two [[collections/merged_skills|skills that were merged]] into
    Vehicular Combat.
  - **Art Eaton** for [[skills/forward_observer]], from his Alpha Dawn Redux rules.

  Some figures come from outside our copy of the book:

  - Our copy lost three tables: [[tables/score_prices|score prices]], [[collections/races|race modifiers]] and
    [[tables/punching|punching damage]]. Their figures are from
    [the published page](https://starfrontiers.us/book/export/html/2729) at starfrontiers.us.
  - The names of the [[collections/pairs|ability pairs]], and the [[rulings/vrusk_modifiers|other Vrusk modifiers]],
    are from the base rules (page 1339 of the same site).
  - The book never spells out PSA, SEU or ADF. We give the meanings that they have in Alpha Dawn and Knight Hawks.
  - The [[collections/attack_modifiers|Alpha Dawn attack modifiers]] are from a fan transcription at
    championsoftheempire.com.

  The rulings are this project's own, not the authors'.
order:
  chapters: [creation, training, combat, starships, damage]
  collections: [races, skills, psas, professions, attack_modifiers, weapons, abilities, pairs, merged_skills]
  calculators:
    - to-hit
    - combat
    - ship-combat
    - character
    - piloting
    - damage
    - abilities
    - hotshotting
    - increase-adf-mr
    - increase-power
    - forward-observer
    - unfamiliar-hull
screen:
  - rules/attack-roll
  - rules/critical-hits
  - rules/critical-misses
  - rules/selective-targeting
  - rules/targeting-programs
  - rules/cover
  - collections/attack_modifiers
  - rules/pilots-in-combat
  - rules/combat-programs
  - rules/ship-defenses
  - rules/unfamiliar-hulls
  - skills/forward_observer
  - skills/increase_adf_mr
  - skills/increase_power
  - skills/hotshotting
  - rules/exploding-ships
  - formulas/initiative_modifier
  - tables/punching
  - collections/weapons
  - rules/maximum-damage
