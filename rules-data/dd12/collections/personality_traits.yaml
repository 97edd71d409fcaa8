name: Personality traits
singular: Personality trait
summary: These kinds of trait describe who your character is.
fields:
  how_many: {type: text, required: true}
entries:
  peculiarities:
    name: Peculiarities
    how_many: Two or more
    summary: Small, specific things that set you apart, such as likes, dislikes, past feats, attitudes and habits.
    text: |
      Make each one telling: being clever fits many people, but a passion for biology fits few. Try one for your
      highest ability and one for your lowest. Either can be good or bad, as with pride in a strength or hard work
      on a weakness.
  ideals:
    name: Ideals
    how_many: One
    summary: The belief that drives you, such as a principle, vow, creed, philosophy or life's goal.
    text: |
      Ask what you would never betray, what you would make sacrifices for and what you most hope to achieve. Any
      ideal will do; your disposition may suggest one.
  bonds:
    name: Bonds
    how_many: One
    summary: A tie to a person, place or event, which can make you heroic or reckless when it is threatened.
    text: |
      Ask who matters most to you, where you belong and what you treasure. A bond can come from your background,
      species, class or anything else in your past, and adventures may bring new ones.
  flaws:
    name: Flaws
    how_many: One or more
    summary: A vice, compulsion, weakness, fear or hatred that others could turn against you.
    text: |
      Ask what makes you furious, what terrifies you, what you loathe and what you cannot resist.
