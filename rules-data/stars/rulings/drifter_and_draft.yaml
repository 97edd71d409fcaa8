name: Qualifying for no career
beside: [draft, drifter]
book: |
  Someone who qualifies for no career drifts or is drafted, yet Drifter is a career with no requirement, so everyone
  qualifies for one.
ruling: |
  Drifter is always open. If nothing else is, you may face the Draft, and the GM chooses your career whatever it
  requires.
why: This keeps both the choice and the Drifter's entry as they are printed.
