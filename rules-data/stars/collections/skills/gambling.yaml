name: Gambling
summary: Games of chance, such as cards and slots.
text: |
  No step of character creation lists this skill, so a new character has it only as one of
  the [[gm-results|GM's career results]].
