- name: Two pairs start at 65
  hidden: true
  based_on: Brogg, Marine gunner
  given: {pair_scores.dex_rs.start: 65}
  verdict: illegal
  problems: [starting_scores]

- name: Too large a shift
  hidden: true
  based_on: Brogg, Marine gunner
  given: {shifts.per_ldr: 11}
  verdict: illegal
  problems: [shift_limit]

- name: Overspent
  hidden: true
  based_on: Brogg, Marine gunner
  given: {learned.1.level: 27}
  expect: {xp_left: -25}
  verdict: illegal
  problems: [overspent]

- name: Each ability pays
  hidden: true
  based_on: Brogg, Marine gunner
  readings: {pair_cost: each_ability}
  expect: {xp_left: 307}

- name: A Dralasite must name a limb
  hidden: true
  based_on: Brogg, Marine gunner
  given: {race: dralasite}
  expect: {shown_gender: Hermaphrodite}
  verdict: incomplete
  problems: [limb]

- name: A Vrusk chooses a gender but no hand
  hidden: true
  based_on: Brogg, Marine gunner
  given: {race: vrusk}
  expect: {handedness: Ambidextrous}
  verdict: incomplete
  problems: [gender]
