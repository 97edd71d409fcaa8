name: A skill that you already have
beside: [rules/class-skills, collections/classes]
book: A Psi who already has Fortitude or Psionics may swap it for a class skill. Nothing is said of other repeats.
ruling: >-
  Any class may replace a skill that it already has with another from its class list. A skill gained twice does not
  stack, so choose different skills from your species and background too.
why: Nothing suggests that only a Psi should be spared a wasted pick, and every skill is said to start at {{ signed(starting_skill_bonus) }}.
