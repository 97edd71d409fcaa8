name: The Random Height and Weight table
beside: [rules/height-and-weight]
text: |
  The table of base heights, height dice and weight factors is missing. Choose a height, and ask the GM for a factor.
