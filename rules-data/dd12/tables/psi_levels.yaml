name: Psi levels
aliases: [Psi table]
summary: What a Psi gains at each level.
rule: class-levels
key: {label: Level, type: range}
columns:
  features: {type: list, of: features}
  makes: {type: text, label: In all}
  talent: {type: toggle}
  praxis: {type: integer}
  powers: {type: integer}
  limit: {type: integer, label: Psionic limit}
rows:
  1: {features: [psionic_powers, discipline], makes: 1 discipline, praxis: 2, powers: 1, limit: 2}
  2: {talent: true, praxis: 2, powers: 1, limit: 2}
  3: {features: [eidetic_mind], praxis: 3, powers: 1, limit: 3}
  4: {talent: true, praxis: 3, powers: 1, limit: 3}
  5: {praxis: 4, powers: 1, limit: 4}
  6: {talent: true, praxis: 4, powers: 1, limit: 4}
  7: {features: [discipline], makes: 2 disciplines, praxis: 4, powers: 2, limit: 4}
  8: {talent: true, praxis: 4, powers: 2, limit: 4}
  9: {features: [iron_mind], praxis: 5, powers: 2, limit: 5}
  10: {talent: true, praxis: 5, powers: 2, limit: 5}
  11: {features: [psionic_restoration], makes: 1 point, praxis: 5, powers: 2, limit: 5}
  12: {talent: true, praxis: 5, powers: 2, limit: 5}
  13: {features: [discipline], makes: 3 disciplines, praxis: 5, powers: 3, limit: 6}
  14: {talent: true, praxis: 5, powers: 3, limit: 6}
  15: {features: [psionic_longevity], praxis: 6, powers: 3, limit: 6}
  16: {talent: true, praxis: 6, powers: 3, limit: 6}
  17: {features: [psionic_restoration], makes: 2 points, praxis: 6, powers: 3, limit: 7}
  18: {talent: true, praxis: 6, powers: 3, limit: 7}
  19: {features: [discipline], makes: 4 disciplines, praxis: 6, powers: 4, limit: 7}
  20: {talent: true, praxis: 6, powers: 4, limit: 7}
