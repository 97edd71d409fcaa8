name: Colonist
summary: Braving the wilderness to settle a new world.
requires: {end: 4}
skills: [animals, athletics, drive, survival, recon, mechanic]
