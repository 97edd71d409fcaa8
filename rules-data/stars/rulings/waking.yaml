name: Waking, and staying dead
kind: assumption
beside: [unconscious-and-dead]
book: It says what knocks someone out and what kills them, and gives no way back from either.
ruling: |
  Someone unconscious wakes when the GM gives points back to their empty Strength or Dexterity pool. The dead cannot be
  healed.
why: An empty pool is the only cause of unconsciousness that the book gives.
