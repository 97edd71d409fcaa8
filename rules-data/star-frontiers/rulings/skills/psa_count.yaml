name: How many PSAs
kind: assumption
beside: [choosing-psas]
numbers:
  usual_psas: {label: Usual number of PSAs, is: 3}
book: Only characters with a Mentalist PSA are told how many PSAs they may have.
ruling: |
  Everyone has at least one, and may have up to {{ usual_psas }}. Without a Mentalist PSA, more than that needs the GM's
  word.
why: Both of the mixes that the book describes come to that many.
