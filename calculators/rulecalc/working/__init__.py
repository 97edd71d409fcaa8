"""How a result came about, in the game's words."""
