name: Flyer
summary: Flying craft in an atmosphere.
has_specialties: true
specialties: [grav_vehicles, rotor, fixed_wing]
