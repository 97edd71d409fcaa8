format: 1
name: DD12
aliases: [5E Evolved]
summary: Science-fiction adventure on two twelve-sided dice, with {{ len(classes) }} classes and {{ max_level }} levels.
text: |
  Play a [[classes/delta]], a [[classes/sigma]] or a [[classes/psi]]. Start with
  [[rules/creation-steps|the creation steps]], or let the [[calculators/character|character builder]] lead you
  through them.

  We have only DD12's chapter on characters, which is unfinished; on these pages, "the book" means that chapter.
  Without the [[gaps/core-rules|core rules]], the way that we roll a check is [[rulings/check_roll|an assumption]].
credits: |
  This is an unofficial restatement, in our own words, of the "Characters" chapter of **DD12**, a science-fiction
  roleplaying game published as a web page. In one place the text calls the game "5E Evolved". Our copy names
  no author, publisher or licence, and marks several sections as work in progress.

  The game belongs to its authors, who have not reviewed or endorsed this version. The rulings, the assumptions and
  the example characters are ours.
options:
  advantages: {neither: Neither, advantage: Advantage, disadvantage: Disadvantage}
order:
  chapters: [creation, origins, classes-and-talents, statistics, checks, psi-rules, advancement, description, personality]
  collections: [classes, features, talents, skills, abilities, species, native_places, dispositions, personality_traits, tiers]
  calculators: [check, combat, character, derived, point-buy, rolled-abilities, advancement, weight]
screen:
  - rules/making-a-check
  - rules/advantage
  - features/expertise
  - features/infallible_expertise
  - features/assured_outcome
  - features/overturn_the_odds
  - rules/vitality
  - rules/death-threshold
  - rules/defense
  - rules/initiative
  - rules/carrying-capacity
  - features/action_surge
  - features/danger_sense
  - features/chosen_weapons
  - features/specialized_weapons
  - features/extra_attack
  - features/indomitable
  - features/iron_mind
  - features/psionic_restoration
  - rules/psi-points
  - rules/psionic-limit
  - rules/fulfill-or-contrast
  - rules/level-benefits
  - rules/raising-abilities
  - rules/raising-skills
  - tables/rolled_scores
  - collections/tiers
