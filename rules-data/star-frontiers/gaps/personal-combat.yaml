name: Hit points, and the rest of a fight between people
aliases: [HP, Hit points, Healing, Dying]
beside: [rules/initiative, attack-roll, calculators/combat]
text: |
  The book gives an initiative modifier, the chance to hit, and the damage of a punch, a laser and an electron rifle. It
  has no initiative die, order, ties or delaying, and nothing on unskilled or melee attacks, armor, screens, conditions,
  hit points, healing or dying. Take these from your base rules. The sheet and the [[calculators/combat|combat tracker]]
  count damage against as many hit points as the GM gives. They stop at 0, and the GM says what follows.
