name: Rest
rules:
  - id: naps
    name: Naps
    text: An hour.
