name: Kinds of conflict
singular: Kind of conflict
summary: Which attribute to roll for initiative.
fields:
  attribute: {type: entry, of: attributes, label: Initiative attribute, required: true, backlink: Initiative in}
entries:
  ranged_combat:
    name: Ranged combat
    summary: Fighting with guns.
    attribute: dex
  melee_combat:
    name: Melee combat
    summary: Fighting hand to hand, armed or not.
    attribute: str
  tech_combat:
    name: Tech combat
    aliases: [Hacking]
    summary: Hacking.
    attribute: int
  social_combat:
    name: Social combat
    summary: Debate and negotiation.
    attribute: soc
