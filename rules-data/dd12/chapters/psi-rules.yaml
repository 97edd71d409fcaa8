name: Using psionics
summary: What a Psi knows, and what it costs to use.
text: |
  These rules make up the Psi's [[features/psionic_powers]] feature. The figures for each level are in
  [[tables/psi_levels|the Psi's table]].
rules:
  - id: praxis
    name: Praxis
    summary: Praxis are minor powers that you use at will, for no psi points.
    text: |
      You know {{ psi_levels[1].praxis }} at level 1, rising to {{ psi_levels[max_level].praxis }}. Any from your
      species, talents or elsewhere come on top.

  - id: powers-known
    name: Powers known
    summary: Your level sets how many powers you know, all from disciplines that you have access to.
    text: |
      You know {{ psi_levels[1].powers }} at level 1, rising to {{ psi_levels[max_level].powers }}. At each new level
      you may swap one power for another from any of your [[features/discipline|disciplines]].

  - id: psi-points
    name: Psi points
    numbers:
      base_psi_points: {label: Base psi points, is: 6}
      psi_points_per_level: {label: Psi points per level, is: 1}
    summary: A Psi has {{ base_psi_points }} + Intelligence psi points, and {{ psi_points_per_level }} more for each level after the first; a full rest restores them all.
    text: |
      You spend them to manifest powers. The pool grows with your Intelligence, and
      [[features/psionic_restoration]] later returns some after a lesser rest.

      ![[formulas/psi_points]]

  - id: psionic-limit
    name: Psionic limit
    abbreviation: PL
    aliases: [LP]
    summary: The most psi points that you can spend on manifesting one power, from {{ psi_levels[1].limit }} at level 1 to {{ psi_levels[max_level].limit }} at level {{ max_level }}.
    text: |
      ![[tables/psi_levels]]
