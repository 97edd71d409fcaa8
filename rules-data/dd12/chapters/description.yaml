name: Description
aliases: [Character details]
summary: Your name, looks and languages.
text: |
  A character is more than a species, class and background. Name and looks are the first things that the table learns
  of you, so make them fit your concept.
rules:
  - id: character-name
    name: Character name
    summary: Choose a name that suits your people's language and traditions.
    text: |
      A species' description suggests some. Choose with care, even from a list: a dull or joke name wears thin, while
      a fitting one makes you part of the world.

  - id: sex-and-gender
    name: Sex and gender
    summary: Your character's sex, gender and orientation are your choice, and change no rule.
    text: |
      You can be male or female, or not bound by either. It can matter a good deal in roleplaying, so consider how
      you fit or defy what your culture expects.

  - id: height-and-weight
    name: Height and weight
    aliases: [Weight factor]
    summary: Choose your height and weight, or roll your height and work out a weight from it.
    text: |
      If you choose, go by your species and your scores: the agile may be slim, and the strong tall or heavy.

      If you roll, add your species' height dice, in centimeters, to its base height. Your weight is then your height
      in meters, squared, times the species' weight factor, which is higher for denser bodies. That gives a
      well-proportioned build; change it as you like.

      ![[calculators/weight]]

  - id: appearance
    name: Appearance
    aliases: [Other physical peculiarities]
    summary: Choose your age, the color of your hair, eyes and skin, and whatever else suits your species.
    text: |
      One odd detail, such as a scar, tattoo, gait or hairstyle, makes a character memorable.

  - id: languages
    name: Languages
    summary: Your species gives your native languages, and your background may add more of your choice.
    text: |
      Choose those from the common languages of the book or of your campaign; an exotic one needs the GM's consent.
      You can learn others between adventures.
