name: Skills
singular: Skill
summary: The skills that the book defines, and those that it only names as prerequisites.
pages: true
fields:
  psa: {type: entry, of: psas, label: PSA, backlink: Skills}
  requires: {type: points, of: skills, label: Needs, minimums: true, backlink: Needed for}
  requires_one: {type: points, of: skills, label: Needs one of, backlink: One way to qualify for}
  per_hull_size: {type: toggle, label: Learned for each hull size}
  per_weapon_class: {type: toggle, label: Learned for each class of weapon}
  author: {type: text, label: Written by}
columns: [psa, requires, requires_one]
