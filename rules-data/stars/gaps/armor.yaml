name: Armor ratings
beside: [defenses]
text: |
  We lack the book's [[gaps/other-chapters|Equipment chapter]], so we have no armor. Nor does our copy say when cover
  reduces damage, or by how much. The GM sets the ratings, and any effect on movement.
