- name: A tough all-rounder
  text: Two points go to Endurance, and one each to Strength, Dexterity and Intelligence.
  given: {str: 4, dex: 4, end: 5, int: 4, soc: 3, edu: 3}
  expect: {points_left: 0, end_pool: 10, str_pool: 8, dex_pool: 8}
  verdict: legal

- name: A frail academic
  text: Lowering Strength to 2 pays for a sixth point.
  given: {str: 2, dex: 3, end: 3, int: 6, soc: 3, edu: 6}
  expect: {points_left: 0, end_pool: 6, str_pool: 4, dex_pool: 6}
  verdict: legal

- name: One point too many
  hidden: true
  based_on: A tough all-rounder
  given: {soc: 4}
  expect: {points_left: -1}
  verdict: illegal
  problems: [overspent]

- name: One point unspent
  hidden: true
  based_on: A tough all-rounder
  given: {end: 4}
  expect: {points_left: 1}
  verdict: incomplete
  problems: [unspent]

- name: Strength 1
  hidden: true
  based_on: A frail academic
  given: {str: 1, int: 7}
  verdict: illegal
  problems: [too_low]

- name: Two attributes lowered
  hidden: true
  based_on: A frail academic
  given: {dex: 2, int: 7}
  verdict: illegal
  problems: [too_many_lowered]
