name: Gun Combat
summary: Shooting hand-held weapons.
has_specialties: true
specialties: [projectile_pistol, projectile_rifle, shotguns, energy_pistols, energy_rifles]
