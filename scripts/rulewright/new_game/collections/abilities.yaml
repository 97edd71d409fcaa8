name: Abilities
singular: Ability
entries:
  grit: {name: Grit, summary: Keeps you standing.}
  speed: {name: Speed, summary: Lets you act first.}
  wits: {name: Wits, summary: Finds the way.}
