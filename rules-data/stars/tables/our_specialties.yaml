name: Specialties (ours)
summary: Ideas for the skills whose specialties you name. These are our own, and not from the book.
rests_on: [our_words]
key: {label: Skill, type: entry, of: skills}
columns:
  ideas: {type: list}
rows:
  athletics: [Climbing, Running, Swimming, Lifting, Acrobatics, Throwing]
  survival: [Mountains, Swamp, Caves, Grassland, Open sea, Ruins]
