name: Navy
summary: Service in the crew of a ship.
requires: {int: 4}
skills: [pilot, vacuum_ops, engineer, gunner, mechanic, gun_combat]
