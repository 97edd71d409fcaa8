name: Sizes
summary: The rough height of Small and Medium creatures.
rule: species-traits
rests_on: [size_boundary]
key: {label: Height in cm, type: range}
columns:
  size: {type: text}
rows:
  60-119: Small
  120-240: Medium
