name: Yazirian
summary: Trades strength for speed and wits.
str_sta: -10
dex_rs: +5
int_log: +5
per_ldr: 0
