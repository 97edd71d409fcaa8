name: Vrusk
summary: >-
  Ambidextrous, with modifiers that
  [[rulings/vrusk_modifiers|{{ 'differ from' if rulings.vrusk_modifiers == 'printed' else 'follow' }} the base rules]].
str_sta: +5 if rulings.vrusk_modifiers == 'printed' else base_vrusk_str_sta
dex_rs: 0 if rulings.vrusk_modifiers == 'printed' else base_vrusk_dex_rs
int_log: 0
per_ldr: -5 if rulings.vrusk_modifiers == 'printed' else base_vrusk_per_ldr
ambidextrous: true
