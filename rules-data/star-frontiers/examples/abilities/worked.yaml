- name: A Yazirian who wants to be a Mentalist
  text: |
    She starts Intuition/Logic at 55 and buys it up to 60 for 5 XP. Her race adds 5, and a shift of 5 brings Intuition
    to 70. Dropping Personality/Leadership from 45 to 35 gives back 10 XP.
  given:
    race: yazirian
    int_log_bought: 60
    int_log_shift: 5
    per_ldr_bought: 35
  expect: {xp_left: 405, str: 35, rs: 70, int: 70, log: 60, initiative: 7, punch: 2, mentalist: true}
  verdict: legal

- name: The strongest character possible
  given: {race: dubelhwy, str_sta_bought: 70, str_sta_shift: 10}
  expect: {xp_left: 375, str: 100, sta: 80, punch: 5}
  verdict: legal

- name: When each ability pays
  based_on: The strongest character possible
  readings: {pair_cost: each_ability}
  expect: {xp_left: 350}

- name: A Vrusk as printed
  given: {race: vrusk}
  expect: {str: 50, dex: 65, per: 40}

- name: A Vrusk under the base rules
  given: {race: vrusk}
  readings: {vrusk_modifiers: base_rules}
  expect: {str: 40, dex: 70, per: 45}
