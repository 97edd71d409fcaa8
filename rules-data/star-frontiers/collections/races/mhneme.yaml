name: Mhneme
summary: Quick and clever, at some cost in strength and personality.
str_sta: -5
dex_rs: +5
int_log: +5
per_ldr: -5
