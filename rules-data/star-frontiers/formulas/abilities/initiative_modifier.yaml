name: Initiative modifier
summary: Reaction Speed divided by {{ initiative_divisor }}, rounded up.
rule: initiative
params: {rs: Reaction Speed}
is: ceil(rs / initiative_divisor)
