# A chapter is a page of rules. Each figure is written once, under "numbers", and quoted with {{ }}.
name: Basics
rules:
  - id: checks
    name: Checks
    summary: Roll two dice, add a skill, and reach {{ usual_target }}.
    numbers:
      usual_target: 8
    text: |
      Roll 2d6 and add your rank in one of the [[collections/skills|skills]].
      You succeed if the total reaches the target, which is usually {{ usual_target }}.

      ![[calculators/check]]
