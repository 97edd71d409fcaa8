name: Specialties
singular: Specialty
summary: Narrow areas of a skill, each worth {{ signed(specialty_bonus) }} on a check.
text: |
  You [[gaining-specialties|gain one at each odd rank]] of a skill that has them. For [[athletics]] and
  [[survival]], you name your own.
fields:
  covers: {type: list, label: Fields of study}
entries:
  # Animals
  riding:
    name: Riding
    summary: A specialty of [[animals]].
  veterinary:
    name: Veterinary
    summary: A specialty of [[animals]].
  training:
    name: Training
    summary: A specialty of [[animals]].
  husbandry:
    name: Husbandry
    summary: A specialty of [[animals]].

  # Art
  acting:
    name: Acting
    summary: A specialty of [[art]].
  dance:
    name: Dance
    summary: A specialty of [[art]].
  music:
    name: Music
    summary: A specialty of [[art]].
  painting:
    name: Painting
    summary: A specialty of [[art]].
  writing:
    name: Writing
    summary: A specialty of [[art]].

  # Drive
  cars_and_cycles:
    name: Cars & Cycles
    aliases: [Cars and cycles]
    summary: A specialty of [[drive]].
  trucks:
    name: Trucks
    summary: A specialty of [[drive]].
  tracked:
    name: Tracked
    summary: A specialty of [[drive]].
  industrial_vehicles:
    name: Industrial
    aliases: [Industrial vehicles]
    summary: A specialty of [[drive]].

  # Engineer
  cl_drive:
    name: CL-Drive
    summary: A specialty of [[engineer]].
  reactor_control:
    name: Reactor Control
    summary: A specialty of [[engineer]].
  electronics:
    name: Electronics
    summary: A specialty of [[engineer]].
  life_support:
    name: Life Support
    summary: A specialty of [[engineer]].

  # Flyer
  grav_vehicles:
    name: Grav Vehicles
    summary: A specialty of [[flyer]].
  rotor:
    name: Rotor
    summary: A specialty of [[flyer]].
  fixed_wing:
    name: Fixed Wing
    summary: A specialty of [[flyer]].

  # Gun Combat
  projectile_pistol:
    name: Projectile Pistol
    summary: A specialty of [[gun_combat]].
  projectile_rifle:
    name: Projectile Rifle
    summary: A specialty of [[gun_combat]].
  shotguns:
    name: Shotguns
    summary: A specialty of [[gun_combat]].
  energy_pistols:
    name: Energy Pistols
    summary: A specialty of [[gun_combat]].
  energy_rifles:
    name: Energy Rifles
    summary: A specialty of [[gun_combat]].

  # Gunner
  energy_weapons:
    name: Energy Weapons
    summary: A specialty of [[gunner]].
  projectiles:
    name: Projectiles
    summary: A specialty of [[gunner]].
  missiles:
    name: Missiles
    summary: A specialty of [[gunner]].
  ecm:
    name: ECM
    summary: A specialty of [[gunner]].
  ship_defenses:
    name: Defenses
    aliases: [Ship defenses]
    summary: A specialty of [[gunner]].
  drone_control:
    name: Drone Control
    summary: A specialty of [[gunner]].

  # Heavy Weapons
  launchers:
    name: Launchers
    summary: A specialty of [[heavy_weapons]].
  mortars:
    name: Mortars
    summary: A specialty of [[heavy_weapons]].
  hurled_explosives:
    name: Hurled Explosives
    summary: A specialty of [[heavy_weapons]].
  demolition:
    name: Demolition
    summary: A specialty of [[heavy_weapons]].

  # Languages
  enlag:
    name: Enlag
    summary: Descended from English, and the commonest language of the Core, the Clusters and some Independents.
  in_chin:
    name: In-Chin
    summary: Descended from Chinese with some central Asian elements, and common in Independent space.
  arabac:
    name: Arabac
    summary: Influenced by Arabic, and spoken by a few on some Cluster worlds.

  # Melee
  blades:
    name: Blades
    summary: Fighting with knives and other short blades.
  martial_arts:
    name: Martial Arts
    summary: Fighting unarmed.
  thrown:
    name: Thrown
    summary: Fighting with thrown weapons.

  # Pilot
  jump_specialist:
    name: Jump Specialist
    summary: Navigating CL-jumps and working the drive.
  combat_pilot:
    name: Combat Pilot
    summary: Maneuvering a ship in combat.
  navigator:
    name: Navigator
    summary: Piloting within a system and finding the way between orbital bodies.

  # Sciences
  physical_sciences:
    name: Physical
    aliases: [Physical sciences]
    summary: A specialty of [[sciences]].
    covers: [Physics, Chemistry, Electronics]
  life_sciences:
    name: Life
    aliases: [Life sciences]
    summary: A specialty of [[sciences]].
    covers: [Biology, Cybernetics, Genetics]
  social_sciences:
    name: Social
    aliases: [Social sciences]
    summary: A specialty of [[sciences]].
    covers: [Archeology, Economics, History, Linguistics, Philosophy, Psychology]
  space_sciences:
    name: Space
    aliases: [Space sciences]
    summary: A specialty of [[sciences]].
    covers: [Planetology, Robotics, Xenology]

  # Seafarer
  sailing:
    name: Sailing
    summary: A specialty of [[seafarer]].
  small_power_craft:
    name: Small Power Craft
    summary: A specialty of [[seafarer]].
  large_power_craft:
    name: Large Power Craft
    summary: A specialty of [[seafarer]].
  submarines:
    name: Submarines
    summary: A specialty of [[seafarer]].

  # Trades
  industrial_operations:
    name: Industrial Operations
    summary: A specialty of [[trades]].
  space_or_ground_construction:
    name: Space or Ground Construction
    summary: A specialty of [[trades]].
  hydroponics:
    name: Hydroponics
    summary: A specialty of [[trades]].
  mining:
    name: Mining
    summary: A specialty of [[trades]].
