name: Most talents' descriptions
beside: [collections/talents, rules/perks]
text: |
  {{ len([t for t in talents if t.named_only]) }} talents appear in the class lists with no description, and none of
  the described ones has perks to choose from. The GM writes those that players want.
