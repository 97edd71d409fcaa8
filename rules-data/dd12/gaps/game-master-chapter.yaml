name: The Game Master chapter
beside: [rules/when-to-level, rules/tiers-of-play]
text: |
  The book's advice on pacing levels is in a chapter that we do not have. Nor does it say how abilities grow after
  level {{ max_level }}. Both are up to the GM.
