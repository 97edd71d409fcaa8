name: Combat Armor
summary: Operating a suit of powered or combat armor.
