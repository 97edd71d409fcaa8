name: Races
singular: Race
aliases: [Ability Modifiers, Table 2, Species, Phoenix Dawn races]
summary: What each race adds to both abilities of each pair.
text: |
  The list includes the Phoenix Dawn races. Our copy of the book lost this table; the figures are from the published
  page at starfrontiers.us.
# The modifiers are formulas so that the Vrusk's can follow a ruling. A plain number is a formula too.
fields:
  str_sta: {type: formula, label: STR/STA, signed: true, required: true}
  dex_rs: {type: formula, label: DEX/RS, signed: true, required: true}
  int_log: {type: formula, label: INT/LOG, signed: true, required: true}
  per_ldr: {type: formula, label: PER/LDR, signed: true, required: true}
  ambidextrous: {type: toggle}
  dominant_limb: {type: toggle, label: Names a dominant limb}
  gender: {type: text, label: Only gender}
columns: [str_sta, dex_rs, int_log, per_ldr]
