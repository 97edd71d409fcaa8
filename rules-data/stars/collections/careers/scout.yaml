name: Scout
summary: Exploring, carrying dispatches or scouting for the military.
requires: {int: 5}
skills: [pilot, survival, mechanic, comms, recon, gun_combat]
