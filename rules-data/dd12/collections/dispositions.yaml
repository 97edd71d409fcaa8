name: Dispositions
singular: Disposition
summary: A disposition is the general outlook that guides a character's decisions.
text: |
  See [[rules/choosing-a-disposition]].
entries:
  order: {name: Order, named_only: true}
  chaos: {name: Chaos, named_only: true}
  community: {name: Community, named_only: true}
  impulse: {name: Impulse, named_only: true}
  individuality: {name: Individuality, named_only: true}
  reason: {name: Reason, named_only: true}
