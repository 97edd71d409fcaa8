name: Healing
beside: [unconscious-and-dead, medic]
text: |
  The book does not say how pools refill, when the unconscious wake, or what a [[medic]] check restores. The GM
  decides. In the [[calculators/combat|combat tracker]], tap someone and press Heal to give points back by hand. A sheet has the same button.
  [[rulings/waking|We assume]] that this can wake the unconscious, and cannot raise the dead.
