name: Sigma levels
aliases: [Sigma table]
summary: What a Sigma gains at each level.
rule: class-levels
key: {label: Level, type: range}
columns:
  features: {type: list, of: features, backlink: In the table of}
  makes: {type: text, label: Total so far}
  talent: {type: toggle}
rows:
  1: {features: [expertise, assured_outcome], makes: "2 skills, 1 use"}
  2: {talent: true}
  3: {features: [overturn_the_odds], makes: 1 use}
  4: {talent: true}
  5: {features: [assured_outcome], makes: 2 uses}
  6: {talent: true}
  7: {features: [expertise], makes: 4 skills}
  8: {talent: true}
  9: {features: [extra_attack], makes: 2 attacks}
  10: {talent: true}
  11: {features: [overturn_the_odds], makes: 2 uses}
  12: {talent: true}
  13: {features: [expertise], makes: 6 skills}
  14: {talent: true}
  15: {features: [assured_outcome], makes: 3 uses}
  16: {talent: true}
  17: {features: [overturn_the_odds], makes: 3 uses}
  18: {talent: true}
  19: {features: [infallible_expertise]}
  20: {talent: true}
