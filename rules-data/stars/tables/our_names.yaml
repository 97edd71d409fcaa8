name: Names (ours)
summary: A name for a character. These are our own, and not from the book.
rests_on: [our_words]
roll: 1d20
roll_by: column
columns:
  first: {type: text, label: First name}
  last: {type: text, label: Last name}
rows:
  1: {first: Ama, last: Achterberg}
  2: {first: Bastian, last: Bellweather}
  3: {first: Cato, last: Castellan}
  4: {first: Dagny, last: Drummond}
  5: {first: Emeka, last: Eskildsen}
  6: {first: Farah, last: Farrow}
  7: {first: Goran, last: Galloway}
  8: {first: Hesper, last: Hallorann}
  9: {first: Ilya, last: Ikeda}
  10: {first: Juno, last: Jessop}
  11: {first: Kenji, last: Kessler}
  12: {first: Liesl, last: Lindqvist}
  13: {first: Mateo, last: Marchetti}
  14: {first: Nadira, last: Nakamura}
  15: {first: Osric, last: Oyelaran}
  16: {first: Pilar, last: Pellew}
  17: {first: Quill, last: Rourke}
  18: {first: Rhea, last: Szabo}
  19: {first: Soren, last: Thorne}
  20: {first: Tamsin, last: Valdez}
