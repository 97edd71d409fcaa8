name: Rolling exactly the risk
beside: [skills/hotshotting]
book: A roll above the risk succeeds and a roll below it fails. An equal roll is not covered.
ruling: A roll equal to the risk destroys the ship.
why: Only then does a risk of 85% destroy the ship on 85 rolls in 100.
