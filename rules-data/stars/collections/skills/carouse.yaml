name: Carouse
summary: Mixing with people and partying.
text: |
  A Carouse check can give a whole side its [[group-initiative|initiative]] in a social conflict.
