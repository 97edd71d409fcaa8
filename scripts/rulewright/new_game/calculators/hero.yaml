# Each "kit" is ready-made machinery. "rulewright kit expand" shows all that it comes to.
name: Hero
rule: making-a-hero
saves: character
inputs:
  scores: {kit: budget, label: Abilities, keys: abilities, points: ability_points, min: 1, max: top_score}
  find: {type: draw, table: finds}
  health: {kit: pool, max: base_health + scores.grit, spend: damage, restore: heal, refills: [rest]}
  pack: {kit: inventory, from: gear, size: item.slots, limit: pack_slots, starts: "[gear.knife, gear.lantern, find.thing]"}
values:
  armor: {sum: []}
  weapon:
    is: first(ranked(weapons, [dice.average for dice in weapons]), dice('1d2'))
let:
  weapons: "[thing.item.damage for thing in pack if thing.item.damage]"
examples:
  - name: A hero with an axe
    given: {scores: {grit: 4, speed: 3, wits: 2}, find: 5}
    expect: {health: 12, pack_load: 4, weapon: 1d8}
    verdict: legal
