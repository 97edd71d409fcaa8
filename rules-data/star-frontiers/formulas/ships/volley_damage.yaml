name: Damage of a volley
summary: What its hits come to, for those weapons whose damage the GM has given.
rule: gaps/hull-points
params: {shots: The throws}
is: sum([shot.dealt or 0 for shot in shots])
