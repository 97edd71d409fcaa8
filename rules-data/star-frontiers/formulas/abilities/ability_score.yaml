name: Final ability score
summary: The pair's score, plus the race's modifier, plus or minus the shift.
rule: point-buy
params: {bought: Pair's score, racial: Race, shift: Shift}
sum:
  - label: Pair's score
    is: bought
    rule: point-buy
  - label: Race
    is: racial
    when: racial != 0
    rule: race
  - label: Shift
    is: shift
    when: shift != 0
    rule: shifts
