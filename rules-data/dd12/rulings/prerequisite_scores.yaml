name: Scores as prerequisites
beside: [rules/talent-prerequisites, talents/astronaut]
book: Astronaut asks for "Strength {{ talents.astronaut.needs_scores.str }}". The book does not say whether a higher score will do, or when it is tested.
ruling: It is a minimum. A score that you raise at the same level counts.
why: A stronger astronaut is no worse, and a level's benefits all arrive together.
