name: Half of Strength or Dexterity
beside: [attack-roll]
book: |
  The rule starts every attack from half of Strength or Dexterity, without saying how to round. None of the examples
  counts it.
ruling: Count half of the ability, rounded up. The book's examples leave it out; switch the reading to get their totals.
why: The rule is stated outright, and the book rounds up for initiative.
default: included
readings:
  included: Counted, as the rule says
  left_out: Left out, as in the examples
