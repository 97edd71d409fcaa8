name: Psi levels
aliases: [Psi table]
summary: What a Psi gains at each level.
rule: class-levels
key: {label: Level, type: range}
columns:
  praxis: {type: integer}
  powers: {type: integer}
  limit: {type: integer, label: Psionic limit}
  features: {type: list, of: features, backlink: In the table of}
  makes: {type: text, label: Total so far, is: "totals_so_far(classes.psi, key)"}
  talent: {type: toggle}
rows:
  1: {praxis: 2, powers: 1, limit: 2, features: [psionic_powers, discipline]}
  2: {praxis: 2, powers: 1, limit: 2, talent: true}
  3: {praxis: 3, powers: 1, limit: 3, features: [eidetic_mind]}
  4: {praxis: 3, powers: 1, limit: 3, talent: true}
  5: {praxis: 4, powers: 1, limit: 4}
  6: {praxis: 4, powers: 1, limit: 4, talent: true}
  7: {praxis: 4, powers: 2, limit: 4, features: [discipline]}
  8: {praxis: 4, powers: 2, limit: 4, talent: true}
  9: {praxis: 5, powers: 2, limit: 5, features: [iron_mind]}
  10: {praxis: 5, powers: 2, limit: 5, talent: true}
  11: {praxis: 5, powers: 2, limit: 5, features: [psionic_restoration]}
  12: {praxis: 5, powers: 2, limit: 5, talent: true}
  13: {praxis: 5, powers: 3, limit: 6, features: [discipline]}
  14: {praxis: 5, powers: 3, limit: 6, talent: true}
  15: {praxis: 6, powers: 3, limit: 6, features: [psionic_longevity]}
  16: {praxis: 6, powers: 3, limit: 6, talent: true}
  17: {praxis: 6, powers: 3, limit: 7, features: [psionic_restoration]}
  18: {praxis: 6, powers: 3, limit: 7, talent: true}
  19: {praxis: 6, powers: 4, limit: 7, features: [discipline]}
  20: {praxis: 6, powers: 4, limit: 7, talent: true}
