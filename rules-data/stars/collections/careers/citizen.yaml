name: Citizen
summary: An ordinary life, led a little better than most.
requires: {edu: 4}
skills: [drive, flyer, streetwise, melee, steward, trades]
