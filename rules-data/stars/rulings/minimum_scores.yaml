name: When scores are tested
beside: [enlistment, education-skills]
book: |
  A career "requires" a score such as INT 4, and a high Education gives an extra skill. It does not say which bonuses
  count.
ruling: A required score is a minimum. Count your home system's bonus and, for a career, any changes from earlier phases.
why: The book takes these steps in order, and phases one at a time.
