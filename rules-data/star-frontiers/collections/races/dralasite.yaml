name: Dralasite
summary: A hermaphrodite, with a dominant limb in place of handedness.
str_sta: +5
dex_rs: -5
int_log: 0
per_ldr: 0
dominant_limb: true
gender: Hermaphrodite
