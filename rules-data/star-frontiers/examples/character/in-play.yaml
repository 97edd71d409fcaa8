- name: Damage is counted until the GM gives hit points
  hidden: true
  based_on: Tessa Vale, torpedo-boat pilot
  actions:
    - {do: damage, given: {amount: 9}}
    - {do: heal, given: {amount: 2}}
  expect: {hit_points_gone: 7}

- name: Damage against the GM's hit points
  hidden: true
  based_on: Damage is counted until the GM gives hit points
  given: {hit_points: 40}
  expect: {hit_points: 33}
