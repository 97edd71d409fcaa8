name: Engineer
summary: Running and maintaining spacecraft and their equipment.
text: |
  To tell it from its neighbors, see [[engineer-or-mechanic]]
education: true
has_specialties: true
specialties: [cl_drive, reactor_control, electronics, life_support]
