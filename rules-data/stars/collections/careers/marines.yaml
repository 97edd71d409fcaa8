name: Marines
summary: Fighting from ship to ship and from ship to ground.
requires: {end: 4}
skills: [athletics, combat_armor, tactics, heavy_weapons, gun_combat, stealth]
