name: What each skill does
beside: [collections/skills, rules/skill-bonuses]
text: |
  The full list of skills, their uses and the abilities that they go with are in the missing Core Rules. The GM names
  the ability for each check, and may allow skills that are not listed here.
