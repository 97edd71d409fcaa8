name: Advancement
beside: [skill-ranks]
text: |
  The book has no rule for raising skills or attributes once play begins. The GM decides.
