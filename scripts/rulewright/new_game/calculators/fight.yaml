name: Fight
rule: fighting
saves: fight
inputs:
  fighters:
    kit: turns
    initiative: 1d6 + speed
    out: health == 0
    inputs:
      health: {kit: pool, spend: damage, restore: heal}
      speed: {type: integer, default: 1}
      armor: {type: integer, default: 0}
      weapon: {type: dice, default: 1d4}
    takes:
      # What a fight "shares" is the hero's own: a wound here shows on the sheet.
      - {calculator: hero, given: {speed: scores.speed, armor: armor, weapon: weapon}, shares: [health]}
      - {collection: beasts}
    actions:
      # "up" is whoever's turn it is, and "this" is the fighter that you tap.
      attack:
        rolls:
          blow:
            dice: {harm: up.weapon}
        spend: {health: blow.harm - armor}
examples:
  - name: A wolf meets a boar
    given:
      fighters:
        - {name: Wolf, health: 6, weapon: 1d6, initiative: 8}
        - {name: Boar, health: 10, armor: 1, initiative: 5}
    actions:
      - {do: fighters.2.attack, faces: {blow.harm: 4}}
    expect: {fighters.2.health: 7}
