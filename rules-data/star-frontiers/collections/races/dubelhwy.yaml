name: Dubelhwy
summary: The strongest race, and always male.
str_sta: +20
dex_rs: -10
int_log: -10
per_ldr: -10
gender: Male
