# A calculator's form, working and odds are all made from this file.
name: Check
rule: checks
inputs:
  rank: {type: integer, min: 0, max: 5, default: 1}
  target: {type: integer, default: usual_target}
rolls:
  attempt:
    dice:
      dice: 2d6
    outcomes:
      success: dice + rank >= target
# Examples are shown on the page, and "rulewright check" makes sure that they hold.
examples:
  - name: A beginner tries something ordinary
    given: {rank: 1, target: 8}
    expect: {success: 21/36}
