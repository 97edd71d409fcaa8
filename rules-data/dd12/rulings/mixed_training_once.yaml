name: Mixed Training's ranks
beside: [talents/mixed_training]
book: The other described talents say that they have one rank. Mixed Training does not say.
ruling: You can take it once.
why: It has a single benefit, and nothing says that more ranks improve it.
