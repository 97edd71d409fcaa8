name: Computers
summary: Using and programming computers.
text: |
  It overlaps with other skills: see [[comms-or-computers]]
education: true
