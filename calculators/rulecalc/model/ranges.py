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

    def __str__(self) -> str:
        """The plainest key for it."""
        if self.low is None or self.high is None:
            return f"{self.high} or less" if self.low is None else f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"

    def without(self, other: "Span") -> list["Span"]:
        """What is left of it on either side of another."""
        left = []
        if other.low is not None and (self.low is None or self.low < other.low):
            left.append(Span(self.low, other.low - 1 if self.holds(other.low) else self.high))
        if other.high is not None and (self.high is None or self.high > other.high):
            left.append(Span(other.high + 1 if self.holds(other.high) else self.low, self.high))
        return left


def read_span(key: str, from_zero: bool = False) -> Span | None:
    """Percentile dice show 100 as 00, unless they count `from_zero`."""

    def end(digits: str) -> int:
        return 100 if digits == "00" and not from_zero else int(digits)

    key = key.translate(_DASHES).strip()
    if found := _CLOSED.fullmatch(key):
        return Span(end(found[1]), end(found[2] or found[1]))
    if found := _UPWARDS.fullmatch(key):
        return Span(end(found[1]), None)
    if found := _DOWNWARDS.fullmatch(key):
        return Span(None, end(found[1]))
    return None


def is_never_rolled(key: str) -> bool:
    """Whether a row has dashes, or nothing, where its range would be."""
    return key.startswith("--") or not key.translate(_DASHES).strip("- ")
