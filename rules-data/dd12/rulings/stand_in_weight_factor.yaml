name: A stand-in weight factor
kind: assumption
beside: [rules/height-and-weight]
numbers:
  human_weight_factor: {label: Assumed weight factor, is: 22}
book: Each species' weight factor is in a table that is missing.
ruling: Until the GM sets one, the weight calculator uses {{ human_weight_factor }}.
why: The formula is that of the body mass index, and {{ human_weight_factor }} is an ordinary index for a human.
