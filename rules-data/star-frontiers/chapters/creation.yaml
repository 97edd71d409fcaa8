name: Creating a character
aliases: [Generating a Character, Character generation]
summary: Eight steps make a character, with points in place of dice.
text: |
  The [[calculators/character|character builder]] takes you through them, and through
  [[chapters/training|PSAs and skills]].
rules:
  - id: point-buy
    name: 1. Buy ability scores
    aliases: [Point-buy]
    summary: Give each ability pair a starting score, then spend {{ starting_xp }} XP on better scores and on skills.
    numbers:
      starting_xp: {label: Starting XP, is: 400}
    text: |
      The eight [[collections/abilities|abilities]] come in four [[collections/pairs|pairs]], and both halves of a
      pair start equal. Hand out the scores {{ join(starting_scores()) }} among the pairs as you like.

      You may then move a pair to any score in this table. You pay
      [[rulings/pair_cost|the difference in points]]{{ '' if rulings.pair_cost == 'whole_pair' else ' for each ability' }};
      moving down gives you XP for other scores or for skills.

      ![[tables/score_prices]]

      ![[calculators/abilities]]

  - id: race
    name: 2. Choose a race
    summary: Your race may raise or lower each pair, both of its abilities alike.
    text: |
      ![[collections/races]]

  - id: racial-abilities
    name: 3. Note racial abilities
    summary: Write down any special abilities that your race has.

  - id: shifts
    name: 4. Shift points
    summary: Within each pair, you may move up to {{ largest_shift }} points from one ability to the other.
    numbers:
      largest_shift: {label: Largest shift, is: 10}

  - id: initiative
    name: 5. Work out initiative
    abbreviation: IM
    summary: Your initiative modifier is Reaction Speed divided by {{ initiative_divisor }}, rounded up.
    numbers:
      initiative_divisor: {label: Divisor, is: 10}

  - id: handedness
    name: 6. Choose handedness
    aliases: [Handedness]
    summary: Decide which hand you favor, unless your race is ambidextrous or names a dominant limb instead.
    text: |
      A [[races/vrusk]] is ambidextrous and skips this step. A [[races/dralasite]] names a dominant limb instead.

  - id: punch
    name: 7. Find your punching score
    summary: Strength sets the damage of your punch.
    text: |
      ![[tables/punching]]

  - id: gender
    name: 8. Choose gender
    aliases: [Gender]
    summary: Choose your gender, unless your race has only one.
    text: |
      Every [[races/dubelhwy]] is male, every [[races/kroimeeka]] is female, and every [[races/dralasite]] is a
      hermaphrodite.
