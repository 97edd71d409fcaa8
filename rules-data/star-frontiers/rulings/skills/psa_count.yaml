name: How many PSAs
kind: assumption
beside: [choosing-psas]
numbers:
  usual_psas: {label: Usual number of PSAs, is: 3}
book: Only characters with a Mentalist PSA are told how many PSAs they may have.
ruling: Everyone has from 1 to {{ usual_psas }} PSAs. Without a Mentalist PSA, you may have more on the GM's word.
why: Both of the mixes that the book describes come to that many.
