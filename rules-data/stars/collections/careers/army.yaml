name: Army
summary: Service in a military force on the ground.
requires: {end: 4}
skills: [drive, athletics, gun_combat, recon, melee, heavy_weapons]
