name: Race
rule: race
inputs:
  race:
    type: choice
    from: races
    note: >-
      STR/STA {{ signed(option.str_sta) }}, DEX/RS {{ signed(option.dex_rs) }},
      INT/LOG {{ signed(option.int_log) }}, PER/LDR {{ signed(option.per_ldr) }}
  racial_abilities:
    type: text
    help: The book lists none. Copy them from wherever your race is described.
    long: true
    optional: true
    rule: racial-abilities
