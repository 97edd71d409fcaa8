name: Traits for each species
beside: [rules/species-traits, collections/species, rules/character-name]
text: |
  Humans are the only species, and their traits are marked as work in progress. The GM sets each species' ability
  increases, skills, size, speed, rest, languages, typical names and special traits.
