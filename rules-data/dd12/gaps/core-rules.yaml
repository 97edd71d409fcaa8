name: The Core Rules chapter
beside:
  - rules/making-a-check
  - rules/vitality
  - rules/death-threshold
  - rules/initiative
  - rules/carrying-capacity
  - collections/features
  - features/action_surge
  - features/extra_attack
  - features/indomitable
  - features/iron_mind
  - talents/astronaut
  - talents/athlete
  - talents/demolition_man
text: |
  The book refers to a Core Rules chapter that we do not have. So there are no rules for target numbers, saving throws,
  actions, movement, ranges, the initiative roll, ties, delaying a turn, damage, healing, dying or conditions such as
  overloaded. The GM supplies them.
