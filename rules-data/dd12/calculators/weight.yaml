name: Weight
summary: A well-proportioned weight for a character's height.
rule: height-and-weight
inputs:
  height: {type: integer, unit: cm, min: 1, max: 1000, step: 5, default: 175}
  factor:
    type: integer
    label: Weight factor
    help: The book's table of factors is missing, so ask the GM. Left blank, we assume {{ human_weight_factor }}.
    min: 1
    max: 500
    optional: true
values:
  weight:
    show: headline
    unit: kg
    note: to the nearest kilogram
    is: round(body_weight(height, human_weight_factor if factor is None else factor))
examples:
  - name: Tall and solid
    text: 2 × 2 × 25.
    given: {height: 200, factor: 25}
    expect: {weight: 100}
  - name: A Small character
    text: 1.1 × 1.1 × 20 is 24.2.
    given: {height: 110, factor: 20}
    expect: {weight: 24}
