name: Kroimeeka
summary: Trades strength for speed and wits, and is always female.
str_sta: -10
dex_rs: +5
int_log: +5
per_ldr: 0
gender: Female
