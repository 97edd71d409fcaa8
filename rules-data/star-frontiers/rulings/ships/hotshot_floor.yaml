name: The limit on Hotshotting
beside: [skills/hotshotting]
book: The skill lowers the risk to a "maximum" of 65% at level 6.
ruling: No level takes the risk below {{ hotshot_lowest_risk }}%.
why: The risk falls with each level, so the "maximum" must be a minimum.
