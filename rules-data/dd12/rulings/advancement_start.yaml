name: First advancement points, and low scores
beside: [rules/advancement-points, rules/raising-abilities]
book: >-
  Advancement points come with a new level. An ability costs twice its current score, followed by "minimum 1", which
  could describe the score or the cost.
ruling: You have no points at level 1. Raising a score of −1 or 0 costs {{ least_ability_cost }}.
why: Level 1 is where you start, not a level gained. The minimum is there to stop a raise from being free.
