- name: Two pairs start at the highest score
  hidden: true
  given: {str_sta_start: 65}
  verdict: illegal
  problems: [starting_scores]

- name: A score that has no price
  hidden: true
  given: {dex_rs_bought: 75}
  verdict: illegal
  problems: [priced_score]

- name: Too large a shift
  hidden: true
  given: {int_log_shift: -11}
  expect: {int: 44, log: 66}
  verdict: illegal
  problems: [shift_limit]
