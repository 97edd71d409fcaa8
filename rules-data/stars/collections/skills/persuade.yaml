name: Persuade
aliases: [Fast talk]
summary: Negotiating, bargaining, bluffing and fast talk.
text: |
  It overlaps with other skills: see [[diplomacy-persuade-or-broker]]
