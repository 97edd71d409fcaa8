  fighters:
    kit: turns
    initiative: 1d6 + speed  # Or, in its place: "order: typed", or "order: sides".
    out: health == 0
    inputs:
      health: {kit: pool, spend: damage, restore: heal}
      speed: {type: integer, default: 0}
      armor: {type: integer, default: 0}
      weapon: {type: dice, default: 1d6}
    # takes:
    #   - {calculator: hero, given: {speed: scores.speed}, shares: [health]}
    #   - {collection: beasts}  # Fields with the inputs' ids fill them.
    actions:
      # "up" is whoever's turn it is, and "this" is the fighter that you tap.
      attack:
        rolls:
          blow:
            dice: {harm: up.weapon}
        spend: {health: blow.harm - armor}
