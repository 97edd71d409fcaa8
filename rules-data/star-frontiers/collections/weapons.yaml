name: Weapons
singular: Weapon
summary: The weapons whose damage or range the book speaks of.
fields:
  dice_per_seu: {type: integer, label: d10s per SEU}
  top_setting: {type: integer, label: Highest setting}
  range: {type: text}
entries:
  laser:
    name: Laser
    summary: Its [[rulings/laser_dice|dice are inferred]] from the maximum-damage example.
    dice_per_seu: 1
  electron_pistol:
    name: Electron pistol
    summary: Deals the damage of an electrostunner.
    range: As an electrostunner
  electron_rifle:
    name: Electron rifle
    summary: Has a stun setting as well as its blast settings.
    dice_per_seu: 4
    top_setting: 5
    range: As a Rafflur M2 (Zeb's rules)
  electron_cannon:
    name: Electron cannon
    summary: Described in Knight Hawks 2K.
    range: In atmosphere, as a Rafflur M4 (Zeb's rules)
