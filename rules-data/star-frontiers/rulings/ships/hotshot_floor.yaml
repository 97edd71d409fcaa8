name: The limit on Hotshotting
beside: [skills/hotshotting]
book: The skill lowers the risk to a "maximum" of 65% at level 6.
ruling: That is a minimum. No level takes the risk below {{ hotshot_lowest_risk }}%.
why: The risk falls with each level, so its limit must be a floor.
