name: Armor against melee
beside: [defenses]
book: Armor has one rating for projectiles and one for energy weapons. Neither is said to stop a blade or a fist.
ruling: Use the ballistic rating against melee attacks.
why: A blow is closer to a bullet than to a beam.
default: ballistic
readings:
  ballistic: Ballistic armor counts
  none: No armor counts
