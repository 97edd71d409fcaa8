name: Pilot
summary: Flying spaceships, from plotting jumps to high-speed maneuvers and travel within a system.
has_specialties: true
specialties: [jump_specialist, combat_pilot, navigator]
