name: Other names for skills
beside: [skill-ranks, persuade]
book: |
  Its examples, backgrounds and careers use Mechanics, Trade, Language, Science, Heavy Weapon, Diplomat and Fast talk,
  none of which is in the skill list.
ruling: |
  "Fast talk" is [[persuade]]. Mechanics, Trade, Language, Science, Heavy Weapon and Diplomat are [[mechanic]],
  [[trades]], [[languages]], [[sciences]], [[heavy_weapons]] and [[diplomacy]].
why: Six are near spellings, and fast talk is in the description of Persuade.
