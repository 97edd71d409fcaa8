name: Skills
singular: Skill
summary: What a character knows and can do.
text: |
  A skill goes with whichever attribute suits the action: see [[skill-checks]].
pages: true
fields:
  has_specialties: {type: toggle}
  specialties: {type: list, of: specialties, backlink: Skill}
  education: {type: toggle, label: Education option}
