"""Strangers' text, made safe to print."""

import unicodedata

_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def printable(line: str) -> str:
    """Spell out anything that would move a terminal's cursor or reorder the line."""
    return "".join(ascii(letter)[1:-1] if _steers(letter) else letter for letter in line)


def _steers(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs") or unicodedata.bidirectional(letter) in _REORDERING
