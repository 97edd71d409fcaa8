name: How a skill is rolled
beside: [skill-rolls]
book: Increase ADF/MR and Increase Power each give a percentage, but the roll itself is not explained.
ruling: |
  Roll d100 and succeed at or below the percentage. A natural {{ disaster_roll }}–00 is a disaster at any level, and no
  roll succeeds automatically.
why: Attacks are rolled this way, and the book grants its sure hits only to attacks.
