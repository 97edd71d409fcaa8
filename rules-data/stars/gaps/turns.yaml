name: Turns and ties
beside: [rolling-initiative]
text: |
  The book does not say how long a round is, how far you can move or how much you can do in one, who goes first on
  a tie, or whether you may delay a turn or act out of order. Nor does it have conditions such as prone, or say how tech
  or social combat is won. The GM decides.
