name: Diplomacy
aliases: [Diplomat]
summary: Negotiating in politics, making first contact and behaving well in high society.
text: |
  It overlaps with other skills: see [[diplomacy-persuade-or-broker]]
