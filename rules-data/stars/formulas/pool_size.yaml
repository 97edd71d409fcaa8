name: Size of a pool
summary: How much damage one physical attribute can take.
rule: damage-pools
params: {score: Attribute}
is: pool_multiplier * score
