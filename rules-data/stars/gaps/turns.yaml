name: Turns and ties
beside: [rolling-initiative]
text: |
  The book does not say how long a round is, how far you can move or how much you can do in one, or who goes first
  on a tie. Nor does it say how tech or social combat is won. The GM decides.
