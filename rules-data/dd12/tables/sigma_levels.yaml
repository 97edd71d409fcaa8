name: Sigma levels
aliases: [Sigma table]
summary: What a Sigma gains at each level.
rule: class-levels
key: {label: Level, type: range}
columns:
  features: {type: list, of: features, backlink: In the table of}
  makes: {type: text, label: Total so far, is: "totals_so_far(classes.sigma, key)"}
  talent: {type: toggle}
rows:
  1: {features: [expertise, assured_outcome]}
  2: {talent: true}
  3: {features: [overturn_the_odds]}
  4: {talent: true}
  5: {features: [assured_outcome]}
  6: {talent: true}
  7: {features: [expertise]}
  8: {talent: true}
  9: {features: [extra_attack]}
  10: {talent: true}
  11: {features: [overturn_the_odds]}
  12: {talent: true}
  13: {features: [expertise]}
  14: {talent: true}
  15: {features: [assured_outcome]}
  16: {talent: true}
  17: {features: [overturn_the_odds]}
  18: {talent: true}
  19: {features: [infallible_expertise]}
  20: {talent: true}
