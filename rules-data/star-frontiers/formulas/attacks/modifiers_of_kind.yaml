name: Modifiers of one kind
summary: The attack modifiers that are offered together, such as the ranges.
rule: other-modifiers
params: {kind: Kind}
is: |
  [factor for factor in attack_modifiers if factor.kind == kind]
