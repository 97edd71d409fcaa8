name: The Psionics chapter
beside: [rules/powers-known, rules/praxis, classes/psi, features/discipline, features/psionic_powers]
text: |
  No discipline, praxis or power is named, and the rules for manifesting them are missing. The GM supplies them; the
  Psi's table still says how many you know.
