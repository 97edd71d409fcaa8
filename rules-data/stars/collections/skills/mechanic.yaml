name: Mechanic
aliases: [Mechanics]
summary: Repairing machines and equipment.
text: |
  It overlaps with other skills: see [[engineer-or-mechanic]]
