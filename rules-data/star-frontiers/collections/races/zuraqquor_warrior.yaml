name: Zuraqquor (warrior)
summary: Trades wits and personality for strength and speed.
str_sta: +5
dex_rs: +5
int_log: -5
per_ldr: -5
