name: Attack modifiers
beside: [attacks]
text: |
  Our copy gives no figures for light, range, cover or weapons, so the GM sets the modifier. One point
  [[tables/fudge_odds|changes the odds a good deal]].
