"""The keys of a range table: `3`, `4-7`, `96-00`, `17+`, `3 or less`."""

import re
from typing import NamedTuple

_NUMBER = r"([+-]?[0-9]{1,15})"
_CLOSED = re.compile(rf"{_NUMBER}(?:\s*-\s*{_NUMBER})?")
_UPWARDS = re.compile(rf"{_NUMBER}\s*(?:\+|or more)")
_DOWNWARDS = re.compile(rf"{_NUMBER}\s*or less")
_DASHES = str.maketrans("‐‑‒–—−", "------")


class Span(NamedTuple):
    """Both ends count; `None` is an open end."""

    low: int | None
    high: int | None

    def holds(self, number: int) -> bool:
        return (self.low is None or self.low <= number) and (self.high is None or number <= self.high)


def read_span(key: str) -> Span | None:
    key = key.translate(_DASHES).strip()
    if found := _CLOSED.fullmatch(key):
        return Span(_end(found[1]), _end(found[2] or found[1]))
    if found := _UPWARDS.fullmatch(key):
        return Span(_end(found[1]), None)
    if found := _DOWNWARDS.fullmatch(key):
        return Span(None, _end(found[1]))
    return None


def _end(digits: str) -> int:
    # Percentile dice show 100 as 00.
    return 100 if digits == "00" else int(digits)
