name: The Mentalist skill lists
beside: [mentalists]
text: |
  The book has a heading for the Mentalist PSAs with nothing under it. Agree the skills with your GM. In the builder,
  type a skill's name and say which PSA it belongs to.
