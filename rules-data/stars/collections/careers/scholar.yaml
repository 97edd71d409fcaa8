name: Scholar
summary: A life of long study.
requires: {int: 5}
skills: [comms, computers, diplomacy, medic, investigate, sciences]
