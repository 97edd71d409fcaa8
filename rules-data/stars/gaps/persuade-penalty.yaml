name: The penalty for Persuade as a substitute
beside: [diplomacy-persuade-or-broker, persuade]
text: |
  The book does not say how large the penalty is. The GM sets it; enter it as the modifier of a
  [[calculators/check|check]].
