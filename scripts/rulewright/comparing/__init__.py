"""Finds what differs between two versions of a game, and which results move, for `diff` and house rules."""
