name: One unfamiliarity penalty
beside: [unfamiliar-hulls]
book: An unfamiliar hull costs "-20%(-2 level)".
ruling: |
  The lost levels and the −{{ unfamiliar_percent }}% are one penalty. Lower Starship Pilot by {{ unfamiliar_levels }}
  levels, but not below 0. Other skills keep their levels.
why: The example lowers a level 3 pilot to level 1 and does nothing else.
