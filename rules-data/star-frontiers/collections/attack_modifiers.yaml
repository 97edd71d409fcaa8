name: Attack modifiers
singular: Attack modifier
summary: Alpha Dawn's common modifiers to the [[rules/attack-roll|attack roll]].
text: |
  These figures are not in the book. They are from a fan transcription of Alpha Dawn at championsoftheempire.com.
fields:
  kind: {type: text, required: true}
  modifier: {type: integer, signed: true, unit: "%", required: true}
entries:
  point_blank: {name: Point blank, kind: Range, modifier: 0}
  short: {name: Short range, kind: Range, modifier: -10}
  medium: {name: Medium range, kind: Range, modifier: -20}
  long: {name: Long range, kind: Range, modifier: -40}
  extreme: {name: Extreme range, kind: Range, modifier: -80}
  stationary: {name: Stationary target, kind: Movement, modifier: +10}
  running: {name: Running target, kind: Movement, modifier: -10}
  dodging: {name: Dodging target, kind: Movement, modifier: -20}
  soft: {name: Soft cover, kind: Cover, modifier: -10}
  hard: {name: Hard cover, kind: Cover, modifier: -20}
  tiny: {name: Tiny target, kind: Size, modifier: -10}
  small: {name: Small target, kind: Size, modifier: -5}
  large: {name: Large target, kind: Size, modifier: +5}
  giant: {name: Giant target, kind: Size, modifier: +10}
  careful_aim: {name: Careful aim, kind: Aim, modifier: +15}
  burst: {name: Burst, kind: Aim, modifier: +20}
  prone: {name: Prone target, kind: Other, modifier: -5}
  wounded: {name: Wounded attacker, kind: Other, modifier: -10}
  wrong_hand: {name: Wrong hand, kind: Other, modifier: -10}
  two_weapons: {name: Two weapons, kind: Other, modifier: -10}
