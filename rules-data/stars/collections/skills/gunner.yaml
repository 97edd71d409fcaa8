name: Gunner
summary: Working a ship's weapons and defenses.
has_specialties: true
specialties: [energy_weapons, projectiles, missiles, ecm, ship_defenses, drone_control]
