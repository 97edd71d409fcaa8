"""Dice: their notation, their exact odds and single throws."""
