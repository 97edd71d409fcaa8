name: Sigma features on one check
beside: [rules/making-a-check, features/expertise, features/assured_outcome, features/overturn_the_odds]
book: Expertise, Assured Outcome and Overturn the Odds each change a check's dice. The book does not say whether they combine.
ruling: They all apply together. A rolled 1 cancels Expertise even if you overturn it, and Overturn the Odds changes only one die.
why: None of them forbids the others. Expertise asks what you rolled, and Overturn the Odds speaks of a single 1.
