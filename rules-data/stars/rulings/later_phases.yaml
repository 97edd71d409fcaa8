name: Picks and the guaranteed gain
beside: [career-skills]
book: |
  A later phase gives {{ phase_picks }} picks, and every phase guarantees an additional skill gain. It does not say
  whether the picks may be one skill twice, or who chooses the gain.
ruling: A phase's picks must be different skills. The GM chooses the guaranteed gain, and it comes on top of them.
why: Each chosen skill is said to rise by one rank, and the gain is called additional.
