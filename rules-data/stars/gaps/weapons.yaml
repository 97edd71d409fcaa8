name: Weapons
beside: [taking-damage]
text: |
  We lack the book's [[gaps/other-chapters|Equipment chapter]], so we have no weapons or damage figures. The GM gives
  each weapon its dice or a fixed number, and the [[calculators/combat|combat tracker]] takes either.
  For scale, an average human has
  {{ pool_size(average_attribute) }} in each pool.
