name: Racial special abilities
beside: [racial-abilities, collections/races]
text: |
  The book lists none. Take them from the book that your race comes from; the builder has a space for them.
