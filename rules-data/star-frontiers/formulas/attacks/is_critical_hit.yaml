name: Test for a critical hit
summary: A very low roll, unless the total is very low too.
rule: critical-hits
params: {roll: Roll, chance: Total}
is: roll <= critical_hit_roll and chance >= lowest_critical_total
