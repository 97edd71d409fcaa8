name: Extra Attack
classes: [delta, sigma]
counts: attack
gained: |
  join([join([c, join(feature_levels(c, this))], ' ') for c in this.classes], '; ')
effects:
  - {to: attacks, add: "gains[this]"}
summary: >-
  The Attack action on your turn gives you several attacks.
  {{ join([join([c, join([join([feature_total(c, this, n), n], ' from level ') for n in feature_levels(c, this)])], ': ') for c in this.classes], '. ') }}.
