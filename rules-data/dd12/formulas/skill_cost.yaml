name: Cost to raise a skill
rule: raising-skills
params: {bonus: Current bonus}
is: bonus + 1
