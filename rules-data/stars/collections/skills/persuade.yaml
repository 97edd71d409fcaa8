name: Persuade
aliases: [Fast talk]
summary: Negotiating, bargaining, bluffing and fast talk.
text: |
  To tell it from its neighbors, see [[diplomacy-persuade-or-broker]]
