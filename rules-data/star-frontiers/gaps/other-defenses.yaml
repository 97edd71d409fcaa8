name: Defenses against other weapons
beside: [ship-defenses]
text: |
  The book does not say whether shields and anti-beam missiles affect anything but beams, or how many salvos a ship
  may launch. The ship combat tool takes each weapon for a laser or an electron battery until you say that it is another.
