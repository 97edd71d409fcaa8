name: Broker
summary: Negotiating trades and barter.
text: |
  It overlaps with other skills: see [[diplomacy-persuade-or-broker]]
