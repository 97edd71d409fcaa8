name: How a check is rolled
kind: assumption
beside: [rules/making-a-check]
book: The chapter that defines checks and attacks is missing. Class features show that a check sums 2d12, and skills are said to add a bonus.
ruling: >-
  Roll 2d12 and add the ability score, and the skill bonus if you have one. You succeed if the total meets the target,
  or the Defense of whoever you attack. No roll succeeds or fails automatically.
why: It is the simplest rule that fits the features, and a base Defense of {{ base_defense }} is the average of 2d12.
