name: Qualifying for a career
summary: Whether a character's attributes meet a career's requirement.
rule: enlistment
rests_on: [minimum_scores]
params: {career: Career, scores: Attribute scores}
is: all([scores[attribute] >= career.requires[attribute] for attribute in career.requires])
