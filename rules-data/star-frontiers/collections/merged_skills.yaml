name: Merged skills
singular: Merged skill
summary: Two Star Pilot skills that can no longer be learned.
text: |
  Both came from Knight Hawks. Each was bought once, and then worked in any starship that the pilot knew how to fly.
fields:
  merged_into: {type: entry, of: skills, required: true, backlink: Replaces}
  requires: {type: points, of: skills, label: Needed}
  author: {type: text, label: Written by}
entries:
  evasion:
    name: Evasion
    aliases: ["Star Pilot: Evasion"]
    summary: Now the defensive half of Vehicular Combat.
    merged_into: vehicular_combat
    requires: {starship_pilot: 1}
    author: Albin Johnson and Tim Carrier
  increase_accuracy:
    name: Increase Accuracy of Forward Firing Weapons
    aliases: ["Star Pilot: Increase Accuracy of Forward Firing Weapons"]
    summary: Now the attacking half of Vehicular Combat.
    merged_into: vehicular_combat
    requires: {starship_pilot: 1}
    author: Albin Johnson and Tim Carrier
