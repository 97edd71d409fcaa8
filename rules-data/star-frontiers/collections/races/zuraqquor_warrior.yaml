name: Zuraqquor (warrior)
summary: The stronger kind of Zuraqquor.
str_sta: +5
dex_rs: +5
int_log: -5
per_ldr: -5
