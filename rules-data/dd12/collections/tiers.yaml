name: Tiers
singular: Tier
summary: Tiers describe how play changes as characters rise in level.
text: |
  They carry no rules; see [[rules/tiers-of-play]].
fields:
  first_level: {type: integer, label: From level, required: true}
  last_level: {type: integer, label: To level, required: true}
entries:
  newbies:
    name: Newbies
    first_level: 1
    last_level: 4
    summary: Beginners who face thugs, wild animals and other dangers to a settlement or small town.
  valiants:
    name: Valiants
    first_level: 5
    last_level: 10
    summary: Capable fortune-seekers who win a little fame in unexplored places, slums and raided colonies.
  heroes:
    name: Heroes
    first_level: 11
    last_level: 16
    summary: Famous heroes or anti-heroes, whose growing power makes them answerable for planets and systems.
  legends:
    name: Legends
    first_level: 17
    last_level: 20
    summary: Icons, admired or dreaded everywhere, whose deeds can decide the fate of known space.
