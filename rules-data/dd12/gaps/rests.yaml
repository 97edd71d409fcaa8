name: Rests
aliases: [Full rest]
beside:
  - rules/psi-points
  - features/action_surge
  - features/indomitable
  - features/assured_outcome
  - features/overturn_the_odds
  - features/psionic_restoration
text: |
  The book tells a full rest from a lesser one, and each species has
  [[rulings/species_rest|a time within which]] to complete a full rest. The rules for resting are missing, so the GM
  decides how long either kind takes and what interrupts one. Nothing says that a rest restores vitality.
