name: Adventuring
rules:
  - id: making-a-hero
    name: Making a hero
    summary: Share {{ ability_points }} points among your abilities. Your health is {{ base_health }} plus Grit.
    numbers:
      ability_points: 9
      top_score: 5
      base_health: 8
      pack_slots: 10
    text: |
      Each of the [[collections/abilities|abilities]] is from 1 to {{ top_score }}. You start with a knife, a lantern and one
      find, and can carry {{ pack_slots }} slots of [[collections/gear|gear]]. A rest gives back all your health.

      ![[tables/finds]]
  - id: fighting
    name: Fighting
    summary: Act in order of 1d6 plus Speed. A blow does its weapon's dice, less the target's armor.
    text: |
      Whoever has no health left is out of the fight. Try the [[calculators/fight|fight tracker]] on some
      [[collections/beasts|beasts]].
