name: Computers
summary: Using and programming computers.
text: |
  To tell it from its neighbors, see [[comms-or-computers]]
education: true
