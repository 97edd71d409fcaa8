name: Between Adventures
aliases: [Downtime]
beside: [rules/raising-skills, rules/languages]
text: |
  The rules for learning skills and languages in downtime are in the missing Core Rules. The GM decides how long it
  takes and what it costs. The character builder can record a skill learned at any level.
