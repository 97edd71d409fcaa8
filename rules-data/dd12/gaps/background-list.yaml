name: The list of backgrounds
beside: [rules/backgrounds]
text: |
  The book says what a background holds, but gives none. Agree on one with the GM: its list of skills, its equipment,
  its trait and any languages.
