name: Increase ADF/MR
aliases: ["Starship Pilot: Increase ADF/MR"]
summary: >-
  Roll {{ push_per_level }}% per level to raise ADF or MR by {{ push_gain }} for a turn; failure damages that system,
  and {{ disaster_roll }}–00 is a disaster.
psa: piloting
requires: {starship_pilot: 1}
author: William S. Signs
numbers:
  push_per_level: {label: Chance per level, is: 10}
  push_gain: {label: Gain, is: 1}
  push_damage: {label: Damage to the system, is: 50}
text: |
  Before you roll, say which you are pushing: the Void engines for ADF, or the maneuver jet for MR.

  - **Success:** that rating rises by {{ push_gain }} for one turn.
  - **Failure:** that system takes {{ push_damage }}% damage.
  - **A natural {{ disaster_roll }}–00:** [[rulings/which_disaster|that system]] gives way at once. A maneuver jet
    burns out and starts a [[gaps/disastrous-fire|disastrous fire]]. Void engines lose containment, and
    [[rules/exploding-ships|the ship explodes]].

  ![[calculators/increase-adf-mr]]
