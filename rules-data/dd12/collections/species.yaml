name: Species
singular: Species
summary: The GM decides which sentient species players may choose.
text: |
  The book means to give some humanoid examples and leave stranger ones to the GM, but it reaches only Humans.
  [[rules/species-traits]] lists what a species should define.
entries:
  human:
    name: Humans
    aliases: [Human]
    summary: Ambitious, varied and adaptable explorers, whose traits the book has yet to give.
    text: |
      A drive to discover and conquer took humans into space and soon won them a place among the stars. Their
      society is a dense web of governments, corporations, science and free thought, and among the most welcoming
      and cosmopolitan. They bring change and radical ideas wherever they go, not always for the better, and are
      thought unpredictable.
