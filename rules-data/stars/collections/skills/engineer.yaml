name: Engineer
summary: Running and maintaining spacecraft and their equipment.
text: |
  It overlaps with other skills: see [[engineer-or-mechanic]]
education: true
has_specialties: true
specialties: [cl_drive, reactor_control, electronics, life_support]
