# A table with a "roll" has a Roll button, and a calculator can draw from it.
name: Finds
roll: 1d6
columns:
  thing: {type: entry, of: gear}
rows:
  1-2: rope
  3-4: coat
  5-6: axe
