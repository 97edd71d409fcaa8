name: Comms
summary: Working communications gear, and reaching and connecting to remote systems.
text: |
  To tell it from its neighbors, see [[comms-or-computers]]
education: true
