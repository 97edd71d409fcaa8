name: Athlete
classes: [delta, sigma, psi]
ranks: 1
summary: You rise, climb, swim and jump with ease, and are slow to tire.
text: |
  - Standing up from prone takes 1 meter of movement, not 3.
  - Climbing and swimming do not halve your speed.
  - A jump of full length or height needs a run-up of 2 meters, not 3.
  - Saving throws against exhaustion have [[rules/advantage|advantage]].
