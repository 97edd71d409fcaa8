name: Indomitable
classes: [delta]
recharge: a full rest
summary: >-
  Spend a use to roll a failed attack or saving throw again; the second roll stands.
  Uses before {{ this.recharge }}: {{ this.uses }}.
