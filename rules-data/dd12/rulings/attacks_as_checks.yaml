name: A Sigma's features on attacks and saves
kind: assumption
beside: [rules/making-a-check, features/expertise, features/assured_outcome, features/overturn_the_odds]
book: These features work on ability checks. Whether an attack roll or a saving throw is one, the book does not say.
ruling: >-
  They do not apply to an attack or a saving throw unless the GM switches this reading. On the sheet, the Roll beside
  {{ join([skill for skill in skills if skill.attacks], ' or ') }} is an attack, and any other is an ability check; to say
  otherwise, use Roll with options. With the other reading, the combat tracker applies Expertise; spend uses on the sheet.
why: Where the book means attacks and saving throws, as in [[features/indomitable]], it names them.
default: separate
readings:
  separate: They are not ability checks
  checks: They count as ability checks
