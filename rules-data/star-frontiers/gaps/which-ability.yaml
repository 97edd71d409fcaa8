name: Strength or Dexterity?
beside: [attack-roll]
text: |
  The book does not say which weapons use which ability, or whether the attacker may choose. The GM decides.
