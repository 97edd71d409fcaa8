name: Test for a critical miss
summary: A very high roll, unless the total is very high too.
rule: critical-misses
params: {roll: Roll, chance: Total}
is: roll >= critical_miss_roll and chance <= highest_fumbling_total
