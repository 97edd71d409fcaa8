name: Weapon ranges and other figures
beside: [other-modifiers, electron-weapons]
text: |
  No weapon's range is given as a distance, so the GM says which range band a shot is in. The damage of electron
  pistols and cannon, the effect of a stun, and a laser's highest setting are also left to other books.
