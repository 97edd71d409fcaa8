name: Hull points and damage to ships
beside: [exploding-ships, calculators/ship-combat]
text: |
  The book does not say how much damage a ship can take, what its weapons deal, how a damaged system behaves or is
  repaired, or which ship fires first. Take these from your starship rules. The ship combat tool counts the hull points
  and damage that the GM gives it. They stop at 0, and the GM says what follows.
