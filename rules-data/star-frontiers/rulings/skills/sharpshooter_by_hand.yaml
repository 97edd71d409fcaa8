name: Sharpshooter with Ranged Weapons
kind: assumption
beside: [skills/sharpshooter, skills/ranged_weapons]
book: Ranged Weapons qualifies you for Sharpshooter. That is learned by class of weapon, and no classes of hand weapon are listed.
ruling: |
  A Sharpshooter class in which you have no other weapon skill is fired with Ranged Weapons. If you have several, we
  fill in the highest; each has its own Roll on the sheet.
why: Otherwise the Sharpshooter skill that Ranged Weapons qualifies you for would never count.
