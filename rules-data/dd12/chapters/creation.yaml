name: Creating a character
summary: From a concept to a finished character, step by step.
rules:
  - id: creation-steps
    name: Creation steps
    aliases: [Character creation, Character sheet]
    summary: Think of a concept, then choose abilities, species, background, class, description and equipment.
    text: |
      A character is statistics, roleplaying and imagination together. Decide first what kind of adventurer you want
      to play. Borrow from any science fiction, talk it over with the group, and let the idea change as you go.

      1. Set your [[rules/ability-scores|ability scores]].
      2. Choose a [[rules/species-traits|species]].
      3. Choose a [[rules/backgrounds|background]].
      4. Choose a [[rules/choosing-a-class|class]], and note your [[rules/starting-level|level]].
      5. Describe your [[chapters/description|looks]], past and [[chapters/personality|personality]].
      6. Choose your [[rules/starting-equipment|equipment]].
      7. Work out your [[chapters/statistics|derived statistics]].

      Record it all on a character sheet, which can be a printed form, a file or plain paper. The
      [[calculators/character|character builder]] follows these steps and keeps the sheet for you.

  - id: ability-scores
    name: Ability scores
    aliases: [Skill scores]
    numbers:
      average_score: 1
    summary: Each ability has a score, and {{ average_score }} is the human average.
    text: |
      A score covers both natural gift and aptitude; higher is better. Either roll your scores or buy them.

      ![[collections/abilities]]

  - id: rolling-scores
    name: Rolling scores
    minor: true
    summary: Roll 3d6 on the table {{ len(abilities) }} times, then give the scores to your abilities in any order.
    text: |
      ![[tables/rolled_scores]]

      ![[calculators/rolled-abilities]]

  - id: buying-scores
    name: Buying scores
    minor: true
    numbers:
      point_buy_points: {label: Points to spend, is: 9}
      point_buy_cap: {label: Highest bought score, is: 3}
    summary: Start every ability at 0 and share out {{ point_buy_points }} points, with no more than {{ point_buy_cap }} in any one.
    text: |
      ![[calculators/point-buy]]

  - id: skill-bonuses
    name: Skill bonuses
    numbers:
      starting_skill_bonus: {label: New skill, is: 1}
    summary: A skill that you have adds its bonus, at first {{ signed(starting_skill_bonus) }}, to ability checks that involve it.
    text: |
      A [[collections/skills|skill]] is one narrow part of an ability: [[abilities/dex]] is agility in general, and
      [[skills/stealth]] is acting unseen.

      Your first skills come from your species, background and class. You can
      [[rules/raising-skills|raise their bonuses]] as you gain levels, and learn new ones only by spending time between
      adventures.

  - id: starting-level
    name: Starting level
    aliases: [Starting at higher levels]
    summary: Characters begin at level 1, unless the GM starts them higher.
    text: |
      A higher start suits experienced players, or someone joining a campaign under way. Make the character as usual,
      then [[chapters/advancement|gain each level]] in turn. The GM decides what equipment such a character has.

  - id: starting-equipment
    name: Starting equipment
    aliases: [Credits, Trinkets]
    summary: You have your background's equipment, and credits from the GM to buy more.
    text: |
      Spend the credits on weapons, armor and other gear. A trinket or two costs nothing.

  - id: the-party
    name: The party
    aliases: [Gather the party]
    summary: Agree with the group whether your characters know each other, and how they met.
    text: |
      Adventurers survive by working together. Yours might be kin, old friends, former colleagues or from the same
      place. A tie to one or two of the others is not required, but helps the party hold together from the start.
