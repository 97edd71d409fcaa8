name: Explosion damage
summary: What an exploding ship deals to each ship nearby.
rule: exploding-ships
params: {hull_size: Hull Size}
is: blast_per_hull_size * hull_size
