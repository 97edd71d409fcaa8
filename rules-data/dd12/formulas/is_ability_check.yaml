name: Test for an ability check
summary: Whether a Sigma's features work on a roll of this kind.
rule: gaps/what-counts-as-a-check
params: {purpose: Kind of roll}
is: purpose == 'check' or rulings.attacks_as_checks == 'checks'
