name: Initiative result
summary: Your own roll, or your side's group result if that is better.
rule: rolling-initiative
rests_on: [initiative_roll]
params: {attribute: Attribute, fudge: Fudge roll, group_result: Group result}
cases:
  - label: Group result
    when: group_result is not None and group_result > attribute + fudge
    is: group_result
    rule: group-initiative
  - label: Own roll
    is: attribute + fudge
