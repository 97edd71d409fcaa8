"""What goes wrong, and where in a game's data."""

from collections.abc import Iterable
from dataclasses import dataclass

DataPath = tuple[str | int, ...]
"""Keys and list positions that lead to a value in a game's JSON."""


class RulesError(Exception):
    """The rules themselves are at fault. `near` is the offending text, if it is part of a longer value."""

    def __init__(self, message: str, path: DataPath = (), near: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.path = path
        self.near = near


class TooLarge(RulesError):
    """Exact odds would take too long. The dice can still be rolled."""


class InputError(Exception):
    """A link, file, reading or calculator name that cannot be used."""


@dataclass(frozen=True)
class Fault:
    """One finding of the checker."""

    path: DataPath
    message: str
    near: str = ""
    warning: bool = False
    """Probably a slip, but the rules still work."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The tail of an "unknown …" message: the nearest name, or all of them if they are few."""
    from difflib import get_close_matches  # Not needed until something is wrong.

    names = sorted(known)
    if close := get_close_matches(word[:100].lower(), names, n=1):
        return f"; did you mean '{close[0]}'?"
    if len(names) > 12:  # Too many to list, but the word may be part of a few, as `dice` is of `damage_dice`.
        longer = [f"'{name}'" for name in names if word.lower() in name.split("_")]
        return f"; did you mean {' or '.join(longer)}?" if 0 < len(longer) <= 3 else ""
    return f"; expected one of: {', '.join(names)}" if names else ""
