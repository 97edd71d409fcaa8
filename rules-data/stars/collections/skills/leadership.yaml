name: Leadership
summary: Giving direction, winning loyalty and raising morale.
text: |
  No step of character creation lists this skill, so a new character has it only as one of
  the [[gm-results|GM's career results]].
