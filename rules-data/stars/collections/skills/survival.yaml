name: Survival
summary: Staying alive in a given environment.
text: |
  Its specialties are environments. The book has no list of them, so [[rulings/unlisted_specialties|you name your own]]
  unless your [[homeworld]] sets one.
has_specialties: true
