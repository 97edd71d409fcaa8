name: Heavy Weapons
aliases: [Heavy Weapon]
summary: Using rocket launchers and anything heavier.
has_specialties: true
specialties: [launchers, mortars, hurled_explosives, demolition]
