name: Names (ours)
summary: A name for a character. These are our own, and not from the book.
rests_on: [our_words]
roll: 1d20
roll_by: column
columns:
  first: {type: text, label: First name}
  last: {type: text, label: Last name}
rows:
  1: {first: Arlo, last: Ashgrove}
  2: {first: Bex, last: Brill}
  3: {first: Chakka, last: Cassidine}
  4: {first: Dov, last: Dunmore}
  5: {first: Eska, last: Elkaar}
  6: {first: Frell, last: Fenwick}
  7: {first: Grondo, last: Gaal}
  8: {first: Hathi, last: Hask}
  9: {first: Ixa, last: Ironside}
  10: {first: Jorn, last: Jex}
  11: {first: Kliss, last: Korvath}
  12: {first: Lumo, last: Lask}
  13: {first: Marn, last: Mirrin}
  14: {first: Nyx, last: Noll}
  15: {first: Obo, last: Orrery}
  16: {first: Prax, last: Pike}
  17: {first: Rikka, last: Quarrel}
  18: {first: Stel, last: Rathe}
  19: {first: Tova, last: Sunder}
  20: {first: Zikt, last: Vex}
