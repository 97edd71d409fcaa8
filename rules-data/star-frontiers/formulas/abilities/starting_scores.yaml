name: Starting scores
summary: The four scores to hand out among the ability pairs.
rule: point-buy
is: |
  [45, 45, 55, 65]
