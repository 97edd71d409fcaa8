name: Explosives
summary: Bombs, demolitions and explosive devices of any other kind.
text: |
  No step of character creation lists this skill, so a new character has it only as one of
  the [[gm-results|GM's career results]].
