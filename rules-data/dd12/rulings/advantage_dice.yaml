name: What advantage does
kind: assumption
beside: [rules/advantage]
book: Advantage and disadvantage are often granted, but the chapter that we have does not define them.
ruling: >-
  Roll one more d12. With advantage drop the lowest die, and with disadvantage the highest. Only the dice that you keep
  matter to Expertise and Overturn the Odds. With Assured Outcome, the {{ assured_face }} stays and you keep one of two dice.
why: The result is still the sum of two dice, which the Sigma's features need.
