name: Ability pairs
singular: Ability pair
summary: Abilities are bought two at a time, and points can be [[rules/shifts|shifted]] within a pair.
text: |
  The names of the pairs are from the base rules.
fields:
  first: {type: entry, of: abilities, required: true}
  second: {type: entry, of: abilities, required: true}
entries:
  str_sta:
    name: Strength/Stamina
    abbreviation: STR/STA
    summary: The pair behind punching.
    first: str
    second: sta
  dex_rs:
    name: Dexterity/Reaction Speed
    abbreviation: DEX/RS
    summary: The pair behind initiative.
    first: dex
    second: rs
  int_log:
    name: Intuition/Logic
    abbreviation: INT/LOG
    summary: The pair behind Mentalist skills.
    first: int
    second: log
  per_ldr:
    name: Personality/Leadership
    abbreviation: PER/LDR
    summary: A pair that these rules make no further use of.
    first: per
    second: ldr
