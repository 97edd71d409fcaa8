name: The Core Rules chapter
beside: [rules/making-a-check, rules/death-threshold, rules/initiative, rules/carrying-capacity, collections/features]
text: |
  The book refers to a Core Rules chapter that we do not have. So there are no rules for target numbers, saving throws,
  actions, the initiative roll, damage, dying, rests or conditions such as overloaded. The GM supplies them.
