name: Sensors
summary: Working a ship's sensors, satellites and remote probes, and making sense of their data.
text: |
  No step of character creation lists this skill, so a new character has it only as one of
  the [[gm-results|GM's career results]].
