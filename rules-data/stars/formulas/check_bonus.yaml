name: Check bonus
summary: Everything that is added to the dice in a check.
rule: skill-checks
params: {attribute: Attribute, rank: Skill rank, specialty: Specialty applies, modifier: Modifier}
sum:
  - label: Attribute
    is: attribute
  - label: Skill
    is: rank
    when: rank > 0
    rule: skill-ranks
  - label: Unskilled
    is: unskilled_penalty
    when: rank == 0
    rule: unskilled
    rests_on: [rank_zero]
  - label: Specialty
    is: specialty_bonus
    when: specialty
    rule: gaining-specialties
  - label: Modifier
    is: modifier
    when: modifier != 0
