name: Are attacks and saves ability checks?
beside: [rules/making-a-check, features/expertise, features/assured_outcome, features/overturn_the_odds]
text: |
  A Sigma's features apply to ability checks. The book names attack rolls and saving throws separately, and does not say
  whether they count as ability checks. The GM decides, by choosing [[rulings/attacks_as_checks|a reading]].
