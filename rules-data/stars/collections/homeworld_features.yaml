name: Homeworld features
singular: Homeworld feature
summary: What a character's home planet is like, and the skill that it teaches.
text: |
  A new character [[homeworld|takes {{ homeworld_picks }}]], and each gives one rank in its skill.
fields:
  skill: {type: entry, of: skills, required: true, backlink: Homeworlds that give it}
  specialty: {type: text}
  free_specialty: {type: toggle, label: Specialty of your choice}
columns: [skill, specialty]
entries:
  agricultural:
    name: Agricultural
    summary: A farming world.
    skill: animals
  asteroid:
    name: Asteroid
    summary: A home on an asteroid.
    skill: vacuum_ops
  capital:
    name: Capital
    summary: A seat of government.
    skill: diplomacy
  desert:
    name: Desert
    summary: A dry world.
    skill: survival
    specialty: Desert
  garden:
    name: Garden
    summary: A world of forest or jungle.
    skill: survival
    specialty: Forest/jungle
  high_population:
    name: High Population
    summary: A crowded world.
    skill: streetwise
  high_tech:
    name: High Tech
    summary: A world with advanced technology.
    skill: computers
  ice:
    name: Ice
    summary: A frozen world.
    skill: survival
    specialty: Arctic
  industrial:
    name: Industrial
    summary: A world of industry.
    skill: trades
  low_tech:
    name: Low Tech
    summary: A world with little technology. You choose the specialty.
    skill: survival
    free_specialty: true
  military:
    name: Military
    summary: A military world.
    skill: advocate
  rich:
    name: Rich
    summary: A wealthy world.
    skill: carouse
  water_world:
    name: Water World
    summary: A world of oceans.
    skill: seafarer
