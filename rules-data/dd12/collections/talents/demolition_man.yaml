name: Demolition Man
classes: [delta, sigma]
needs_skills: [explosives, gunnery]
ranks: 1
summary: You specialize in heavy weapons, artillery and explosives.
text: |
  - Weapons with the heavy property give you no penalty to Defense or initiative rolls. If you are Small, they give
    your attacks no disadvantage.
  - The Attack action with a gunnery weapon gives you your usual number of attacks, not just one.
  - A hand-held explosive that you throw at close range needs no check, and goes off exactly where you choose. At
    short range, the check has no disadvantage.
  - Mines and placed explosives that you use deal 2 more dice of damage.
