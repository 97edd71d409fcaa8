name: Zuraqquor (technician)
summary: The cleverer kind of Zuraqquor.
str_sta: -10
dex_rs: +5
int_log: +5
per_ldr: 0
