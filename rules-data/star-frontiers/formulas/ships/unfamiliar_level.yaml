name: Level in an unfamiliar hull
summary: Starship Pilot drops by {{ unfamiliar_levels }} levels, but not below 0.
rule: unfamiliar-hulls
rests_on: [unfamiliar_penalty]
params: {level: Starship Pilot level}
is: max(0, level - unfamiliar_levels)
