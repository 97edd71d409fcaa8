name: System statuses
singular: System status
summary: The kinds of star system that a character can come from.
text: |
  A new character [[home-system|takes one]].
fields:
  bonus: {type: points, of: attributes, label: Attribute bonus, signed: true, backlink: Raised by}
  skills: {type: list, of: skills, required: true, backlink: Home systems that give it}
entries:
  core:
    name: The Core
    aliases: [Core]
    summary: A home system in the Core.
    bonus: {soc: 1}
    skills: [diplomacy]
  outer_clusters:
    name: Outer Clusters
    summary: A home system in the Outer Clusters.
    skills: [diplomacy, languages]
  independents:
    name: Independents
    summary: A home system in Independent space.
    bonus: {edu: 1}
    skills: [persuade]
  fringes:
    name: Fringes
    summary: A home system on the Fringes.
    bonus: {end: 1}
    skills: [survival]
