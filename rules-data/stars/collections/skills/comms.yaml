name: Comms
summary: Working communications gear, and reaching and connecting to remote systems.
text: |
  It overlaps with other skills: see [[comms-or-computers]]
education: true
