name: Disastrous fire
beside: [skills/increase_adf_mr, skills/increase_power]
text: |
  The book refers to a rule for disastrous fires that it does not contain. Use your starship rules, or let the GM
  decide.
