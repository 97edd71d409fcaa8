name: Broker
summary: Negotiating trades and barter.
text: |
  To tell it from its neighbors, see [[diplomacy-persuade-or-broker]]
