name: Roll after features
summary: What two dice count as, once Expertise or Overturn the Odds has changed them.
rule: making-a-check
params: {low: Lower die, high: Higher die, least: Lowest roll with Expertise, overturn: Overturn the Odds}
cases:
  - when: low > 1
    is: max(low + high, least)
  - when: overturn
    is: overturned_face + high
  - is: low + high
