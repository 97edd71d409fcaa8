name: When Intuition is tested
beside: [shifts, mentalists]
book: |
  The steps are numbered, but the book does not say at which of them a Mentalist's Intuition counts.
ruling: |
  Buy scores, then apply race, then shift. Test Intuition last, for anyone who takes a Mentalist skill, with or without
  a Mentalist PSA.
why: That is the order of the steps, and the final score is the only one on the character sheet.
