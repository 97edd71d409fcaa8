name: Vitality stops at 0
kind: assumption
beside: [rules/vitality, rules/death-threshold]
book: The chapter on damage is missing. Nothing speaks of negative vitality, or says what happens at 0.
ruling: >-
  Vitality goes no lower than 0, and healing starts from there. The log tells how much of a hit was left over, and the
  GM says what follows.
why: The book calls vitality a pool, and does not say what the [[rules/death-threshold]] is compared with.
