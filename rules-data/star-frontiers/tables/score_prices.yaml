name: Score prices
aliases: [Table 1, Ability score costs]
summary: What each score of an ability pair is worth in XP.
text: |
  Our copy of the book lost this table. The figures are from the published page at starfrontiers.us.
rule: point-buy
key: {label: Score, type: integer}
columns:
  points: {type: integer}
rows:
  30: -15
  35: -10
  40: -5
  45: 0
  50: 5
  55: 10
  60: 15
  65: 20
  70: 25
