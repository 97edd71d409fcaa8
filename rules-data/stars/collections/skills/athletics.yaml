name: Athletics
summary: Formal physical training, other than for combat.
text: |
  The book lists no specialties for it, so [[rulings/unlisted_specialties|you name your own]].
has_specialties: true
