name: Mechanic
aliases: [Mechanics]
summary: Repairing machines and equipment.
text: |
  To tell it from its neighbors, see [[engineer-or-mechanic]]
