name: Diplomacy
aliases: [Diplomat]
summary: Negotiating in politics, making first contact and behaving well in high society.
text: |
  To tell it from its neighbors, see [[diplomacy-persuade-or-broker]]
