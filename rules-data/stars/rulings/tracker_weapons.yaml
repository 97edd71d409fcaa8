name: Weapons in the combat tracker
kind: assumption
beside: [calculators/combat]
book: The weapon decides the damage, but our copy has no weapons, and does not say whether damage is rolled.
ruling: |
  A weapon does dice of damage, a fixed number, or both. Until the GM sets one, each combatant has a stand-in that does
  {{ stand_in_dice }}d{{ stand_in_sides }} ballistic damage, with an attack bonus of {{ signed(stand_in_bonus) }}.
why: The tracker needs figures to start from. These are ours, and say nothing of the game's real weapons.
numbers:
  stand_in_dice: 2
  stand_in_sides: 6
  stand_in_bonus: 6
