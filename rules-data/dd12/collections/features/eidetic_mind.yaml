name: Eidetic Mind
classes: [psi]
summary: You keep track of north and of time, and recall recent months perfectly.
text: |
  - On a planet with a magnetic field, you sense which way is north.
  - You know how much time has passed, with nothing to go by.
  - You recall exactly all that you saw or heard over the past few months.
