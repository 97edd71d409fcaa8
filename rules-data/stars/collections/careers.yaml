name: Careers
singular: Career
summary: The work that a character did before play began.
text: |
  You must [[enlistment|meet a career's requirement]] to begin it. Each [[career-phases|phase]] in it
  [[career-skills|teaches its base skills]].
pages: true
fields:
  requires: {type: points, of: attributes, minimums: true, backlink: Required by}
  skills: {type: list, of: skills, label: Base skills, required: true, backlink: Taught by}
