name: Penalty for aiming at one spot
summary: The Selective Targeting penalty, less what Sharpshooter takes off it.
rule: selective-targeting
params: {sharpshooter: Sharpshooter level}
sum:
  - label: Selective Targeting
    is: -selective_penalty
    rule: selective-targeting
  - label: Sharpshooter
    is: min(sharpshooter_per_level * sharpshooter, selective_penalty)
    when: sharpshooter > 0
    rule: skills/sharpshooter
    rests_on: [sharpshooter_bonus]
