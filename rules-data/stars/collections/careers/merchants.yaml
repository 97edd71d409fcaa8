name: Merchants
summary: A living made by trading.
requires: {int: 4}
skills: [drive, vacuum_ops, broker, steward, comms, persuade]
