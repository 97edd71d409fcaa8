name: Out-of-profession cost
kind: assumption
beside: [buying-skills]
numbers:
  out_of_profession_multiplier: {label: Assumed multiplier, is: 2}
book: Some skills are bought at "out-of-profession cost", which is never given.
ruling: |
  The GM sets a multiplier; we assume {{ out_of_profession_multiplier }}. It applies where the
  [[rules/mentalist-limits|Mentalist limits]] say so, and to any skill outside your PSAs.
why: The builder needs a figure. A GM who has the full rules can enter the right one there.
