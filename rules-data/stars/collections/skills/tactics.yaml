name: Tactics
summary: Leading a squad and planning a fight, which can improve initiative.
text: |
  A Tactics check can give a whole side its [[group-initiative|initiative]] in a fight.
