name: Damage that overflows a pool
beside: [taking-damage]
book: |
  Damage goes to Strength or Dexterity once Endurance is empty. It does not say what becomes of the rest of a hit that
  empties a pool.
ruling: |
  There are three separate pools, and no damage is lost. What Endurance cannot take goes to the pool that the target
  chooses for that hit, and what that cannot take goes to the other.
why: Otherwise one point left in a pool would stop a hit of any size.
