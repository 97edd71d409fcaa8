name: Names (ours)
summary: A name for a character. These are our own, and not from the book.
rests_on: [our_words]
roll: 1d20
roll_by: column
columns:
  first: {type: text, label: First name}
  last: {type: text, label: Last name}
rows:
  1: {first: Adaeze, last: Abara}
  2: {first: Borin, last: Brandt}
  3: {first: Calla, last: Corvin}
  4: {first: Dario, last: Dacosta}
  5: {first: Esme, last: Eriksen}
  6: {first: Fenn, last: Falco}
  7: {first: Greta, last: Grell}
  8: {first: Hollis, last: Haddad}
  9: {first: Imre, last: Ivers}
  10: {first: Jada, last: Jovanic}
  11: {first: Kasimir, last: Korr}
  12: {first: Lio, last: Lanza}
  13: {first: Mirela, last: Moreau}
  14: {first: Nico, last: Novak}
  15: {first: Oona, last: Okafor}
  16: {first: Pavel, last: Petrakis}
  17: {first: Runa, last: Quist}
  18: {first: Silas, last: Ferro}
  19: {first: Teodora, last: Sandoval}
  20: {first: Vikram, last: Tanaka}
