name: Getting a program
beside: [targeting-programs, combat-programs]
text: |
  The book says what Targeting and Vehicular Combat programs add, but not what they cost or how high their levels go.
  The GM says which ones a ship has.
