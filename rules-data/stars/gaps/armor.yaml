name: Armor ratings
beside: [defenses]
text: |
  The book lists no armor, and does not say when cover reduces damage or by how much. The GM sets the ratings, and
  any effect on movement.
