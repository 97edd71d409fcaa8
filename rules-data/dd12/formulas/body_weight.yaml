name: Body weight
rule: height-and-weight
rests_on: [weight_in_meters]
params: {height: Height in cm, factor: Weight factor}
is: (height / 100) * (height / 100) * factor
