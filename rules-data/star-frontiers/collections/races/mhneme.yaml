name: Mhneme
summary: Trades strength and personality for speed and wits.
str_sta: -5
dex_rs: +5
int_log: +5
per_ldr: -5
