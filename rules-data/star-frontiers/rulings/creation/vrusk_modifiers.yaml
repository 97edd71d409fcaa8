name: Vrusk modifiers
beside: [race, races/vrusk]
numbers:
  base_vrusk_str_sta: {label: Vrusk STR/STA in the base rules, is: -5}
  base_vrusk_dex_rs: {label: Vrusk DEX/RS in the base rules, is: +5}
  base_vrusk_per_ldr: {label: Vrusk PER/LDR in the base rules, is: 0}
book: |
  A Vrusk has STR/STA {{ signed(races.vrusk.str_sta) }} and PER/LDR {{ signed(races.vrusk.per_ldr) }}. The base rules
  give STR/STA {{ signed(base_vrusk_str_sta) }} and DEX/RS {{ signed(base_vrusk_dex_rs) }} instead.
ruling: Use the Vrusk's modifiers as this book prints them, although the base rules differ.
why: It may be a slip, but these are alternate rules and the change may be meant.
default: printed
readings:
  printed: As this book prints them
  base_rules: As in the base rules
