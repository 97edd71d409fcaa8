name: Staying in a career
beside: [enlistment]
book: |
  The requirement is for beginning a career. It does not cover staying on after an injury or the Draft, or coming back
  later.
ruling: Staying in the same career from one phase to the next needs no test. Coming back after another career does.
why: Only someone who is outside a career has to enlist.
