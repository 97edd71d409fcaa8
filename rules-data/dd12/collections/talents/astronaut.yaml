name: Astronaut
classes: [delta, sigma, psi]
needs_scores: {str: 1}
needs_skills: [g_zero]
ranks: 1
summary: You are at home in low gravity, aboard ship and among the hazards of space.
text: |
  - Low or zero gravity does you no harm, at once or over time, and you adjust to it almost immediately.
  - Add +1 to every ability check aboard a spaceship, a station or a like structure in space.
  - You have [[rules/advantage|advantage]] on ability checks and saves against the hazards of space, such as
    depressurization, vacuum and radiation.
