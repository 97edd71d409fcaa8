name: Specialties earned
summary: One for each odd rank reached in a skill that has specialties.
rule: gaining-specialties
params: {rank: Skill rank}
is: ceil(rank / 2)
