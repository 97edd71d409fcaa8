name: Checks
summary: How we assume a check is rolled, since the book's core rules are missing.
rules:
  - id: making-a-check
    name: Making a check
    aliases: [Attack roll, To-hit]
    summary: We assume that a check or attack is 2d12 + ability + skill, and succeeds if it meets the target or Defense.
    text: |
      The book shows only that checks use 2d12 and that skills add to them; the rest is
      [[rulings/check_roll|an assumption]]. On an ability check, a Sigma can change the dice with
      [[features/expertise]], [[features/assured_outcome]] and [[features/overturn_the_odds]].

      ![[calculators/check]]

  - id: advantage
    name: Advantage and disadvantage
    aliases: [Advantage, Disadvantage]
    summary: We assume that you roll 3d12, keeping the best two with advantage and the worst two with disadvantage.
    text: |
      Several features and talents grant advantage, but the chapter that we have does not define it.
      So this too is [[rulings/advantage_dice|an assumption]].
