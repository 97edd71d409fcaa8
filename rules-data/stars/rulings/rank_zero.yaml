name: Rank 0 is unskilled
beside: [unskilled]
book: |
  Skills start at zero, and using a skill that you do not have carries a penalty. It does not say whether a skill at
  zero is one that you have.
ruling: A skill at rank 0 is one that you lack, so it takes the {{ signed(unskilled_penalty) }}.
why: Every skill starts at zero, so the penalty would otherwise never apply.
