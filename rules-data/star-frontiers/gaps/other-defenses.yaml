name: Defenses against other weapons
beside: [ship-defenses]
text: |
  The book does not say whether shields and anti-beam missiles affect anything but beams, or how many salvos a ship
  may launch. The ship combat tool applies them to every shot, unless you switch them off for a gunner.
