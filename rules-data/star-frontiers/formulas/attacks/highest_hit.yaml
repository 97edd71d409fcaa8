name: Highest roll that hits
summary: The total, except that the lowest rolls always hit and the highest miss.
rule: attack-roll
params: {chance: Total}
cases:
  - when: chance < lowest_critical_total
    label: The lowest rolls always hit
    is: critical_hit_roll
    rule: critical-hits
    rests_on: [low_totals]
  - when: chance <= highest_fumbling_total
    is: chance
  - when: rulings.high_totals == 'can_hit'
    is: min(chance, 100)
  - label: The highest rolls always miss
    is: critical_miss_roll - 1
    rule: critical-misses
