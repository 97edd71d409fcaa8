name: Human
summary: No modifiers.
str_sta: 0
dex_rs: 0
int_log: 0
per_ldr: 0
