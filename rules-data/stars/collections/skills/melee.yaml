name: Melee
summary: Fighting hand to hand.
has_specialties: true
specialties: [blades, martial_arts, thrown]
