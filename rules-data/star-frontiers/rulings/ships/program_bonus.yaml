name: What a Vehicular Combat program adds to
beside: [combat-programs]
book: The program adds to the Vehicular Combat "skill roll", but that skill is never rolled.
ruling: |
  The program adds to the skill's modifier, in attack and in defense. A pilot without the skill gains nothing from it.
why: The modifier is the only thing that the skill produces.
