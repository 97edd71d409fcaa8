name: Psi point pool
rule: psi-points
rests_on: [psi_point_growth]
params: {level: Level, int: Intelligence}
sum:
  - label: Base
    is: base_psi_points
  - label: Intelligence
    is: int
  - label: Levels gained
    is: psi_points_per_level * (level - 1)
    when: level > 1
