name: Gear
singular: Gear
fields:
  cost: {type: integer}
entries:
  punt: {name: Punt, cost: 1200}
