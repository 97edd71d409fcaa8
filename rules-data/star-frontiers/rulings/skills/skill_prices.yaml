name: The price of a skill level
beside: [buying-skills, unfamiliar-hulls]
numbers:
  xp_per_level: {label: XP rate, is: 1}
book: There is no price list. In one example, a pilot pays 2 XP for level 2 and 3 XP for level 3.
ruling: |
  Each level of any skill costs {{ xp_per_level }} XP times its number, and you buy every level on the way up. For a
  second hull size, Starship Pilot starts from your unfamiliar level.
why: |
  It is the simplest rule that fits the only prices given. It makes skills cheap: expect to have starting XP left over.
