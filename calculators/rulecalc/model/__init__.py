"""A game as frozen, typed objects, read from its JSON."""
