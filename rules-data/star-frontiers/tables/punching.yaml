name: Punching damage
aliases: [Table 3, Punching Scores]
summary: The damage of a punch, by Strength.
text: |
  Our copy of the book lost this table. The figures are from the published page at starfrontiers.us.
rule: punch
key: {label: Strength, type: range}
columns:
  damage: {type: integer}
rows:
  1-20: 1
  21-40: 2
  41-60: 3
  61-80: 4
  81-100: 5
