name: Nobility
summary: Life as a diplomat, a leader or an official of government.
requires: {soc: 5}
skills: [admin, advocate, comms, diplomacy, investigate, persuade]
