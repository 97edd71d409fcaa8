name: Indomitable
classes: [delta]
recharge: a full rest
summary: Spend a use to roll a failed attack or saving throw again; the second roll stands.
text: |
  You have one use for each of the levels above that you have reached.
