name: Price of moving a pair
summary: The XP that it costs to move a pair from one score to another; a negative price is a refund.
rule: point-buy
params: {start: Starting score, bought: Bought score}
sum:
  - label: Points for {{ bought }}
    is: score_prices[bought].points
  - label: Less the points for {{ start }}
    is: -score_prices[start].points
  - label: The same again for the second ability
    is: score_prices[bought].points - score_prices[start].points
    when: bought != start and rulings.pair_cost == 'each_ability'
