name: Vacuum Ops
summary: Working in zero gravity, and in a space suit in vacuum.
