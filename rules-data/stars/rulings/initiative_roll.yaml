name: The initiative roll
beside: [rolling-initiative]
book: |
  Initiative is "an attribute roll", which is not defined. A group's skill result "usually" applies to the opening
  round.
ruling: |
  Roll the attribute + {{ fudge_dice }}dF each round, with no skill and no unskilled penalty. The highest acts first. In round one,
  anyone may use their side's group result instead, and our calculators do so whenever it is higher.
why: It is a check without the skill, and the book lists initiative as a step of the round.
