name: Penalty for aiming at one spot
summary: The Selective Targeting penalty, less what Sharpshooter takes off it.
rule: selective-targeting
params: {sharpshooter: Sharpshooter level}
sum:
  - label: Selective Targeting
    is: -selective_penalty
    rule: selective-targeting
  - label: Sharpshooter
    is: sharpshooter_per_level * sharpshooter
    when: sharpshooter > 0
    rule: skills/sharpshooter
    rests_on: [sharpshooter_bonus]
  - label: It never becomes a bonus
    is: selective_penalty - sharpshooter_per_level * sharpshooter
    when: sharpshooter_per_level * sharpshooter > selective_penalty
    rule: skills/sharpshooter
