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
  The book tells a full rest from a lesser one, and each species sets the hours of a full rest. The rules for resting
  are missing, so the GM decides how long a lesser rest takes and what interrupts one.
