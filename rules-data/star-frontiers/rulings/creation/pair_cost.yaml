name: What the price table prices
beside: [point-buy]
book: |
  A table gives each score a number of points. The book does not say whether that buys one ability or a whole pair,
  or what a pair that starts above the cheapest score pays.
ruling: Moving a pair costs the points for its new score less the points for its starting score, paid once.
why: Scores are handed out by the pair, and the starting scores are a gift, so only the change should cost anything.
default: whole_pair
readings:
  whole_pair: One price moves the whole pair
  each_ability: Each ability in the pair pays
