"""Dice at the head of a table, and the ranges under them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import inf
from typing import NamedTuple

from rulecalc.errors import RulesError
from rulecalc.language import DICE_IN_TEXT, read_dice
from rulecalc.model import read_span
from rulecalc.tooling import weights
from rulewright.importing import wording

_N = r"([-+]?\d{1,9})"
_SPELLINGS = [
    (re.compile(pattern), key)
    for pattern, key in (
        (rf"{_N}[.:)]?", r"\1"),
        (rf"{_N}(?: ?(?:--?|\.\.\.?|[~～〜…]) ?| (?:{wording.TO}) ){_N}[.:%]?", r"\1-\2"),
        (rf"{_N} ?(?:\+|{wording.OR_MORE})", r"\1+"),
        (rf"(?:≥|>=) ?{_N}", r"\1+"),
        (rf"{_N} ?(?:-|{wording.OR_LESS})", r"\1 or less"),
        (rf"(?:≤|<=|up to|bis) ?{_N}", r"\1 or less"),
    )
]
_DASHES = str.maketrans("‐‑‒–—−", "------")
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 30, 66, 100)
_USUAL_SUMS = {(2, 12): "2d6", (3, 18): "3d6"}


class Fit(NamedTuple):
    """How a table's keys go with some dice."""

    dice: str
    keys: list[str]
    """As the rules write them. A row that is never rolled has an empty one."""
    from_zero: bool = False
    fault: str = ""
    """Why the table cannot be rolled with them."""
    unreached: int = 0
    """How many rows need a modifier."""

    @property
    def is_exact(self) -> bool:
        return not (self.fault or self.unreached)


def _with_d(text: str, letter: str) -> str:
    letters = re.escape(wording.DIE_LETTERS + letter)
    return re.sub(rf"(?<![^\W\d])[{letters}](?=\d|%)", "d", text, flags=re.I)


def dice_named(text: str, letter: str = "") -> list[str]:
    """Each that the words mention, as the rules write it. `letter` is the game's own for a die."""
    found = []
    for match in DICE_IN_TEXT.finditer(_with_d(text, letter)):
        try:
            weights(read_dice(match[0]))
        except RulesError:
            continue
        found.append(match[0].lower().replace(" ", "").replace("f", "F"))
    return found


@lru_cache(maxsize=1024)  # It is asked of every key of every object.
def die_in(heading: str, letter: str = "") -> str:
    """The dice of a heading such as `2d6`, `W20` or `Roll (d%)`."""
    dice = dice_named(heading, letter) or ["d100"] * (heading == "%")
    return dice[0] if len(dice) == 1 else ""


def is_only_a_roll(heading: str, letter: str = "") -> bool:
    """It says nothing, or nothing but that dice are rolled."""
    return not wording.BESIDE_A_DIE.sub("", DICE_IN_TEXT.sub("", _with_d(heading, letter)))


@lru_cache(maxsize=4096)
def range_key(cell: str) -> str:
    """As the rules write it. Empty if it is no range."""
    if len(cell) > 60:
        return ""
    text = " ".join(cell.translate(_DASHES).lower().split())
    if re.fullmatch(r"\d{1,9}(?:(?:, ?| or | & )\d{1,9})+", text):
        numbers = [int(number) for number in re.findall(r"\d+", text)]
        return f"{numbers[0]}-{numbers[-1]}" if all(a + 1 == b for a, b in pairwise(numbers)) else ""
    if found := re.fullmatch(rf"([<>]) ?{_N}", text):
        return f"{int(found[2]) + 1}+" if found[1] == ">" else f"{int(found[2]) - 1} or less"
    key = next((found.expand(key) for it, key in _SPELLINGS if (found := it.fullmatch(text))), "")
    return key if key.isascii() else re.sub(r"\d", lambda digit: str(int(digit[0])), key)


def is_key(cell: str) -> bool:
    return bool(range_key(cell))


def is_range(cell: str) -> bool:
    """It covers more than one number."""
    span = read_span(range_key(cell))
    return span is not None and span.low != span.high


def are_keys(cells: Sequence[str]) -> bool:
    """Most of those that say anything are numbers or ranges."""
    filled = [cell for cell in cells if cell.strip("-–— ")]
    return 2 * sum(map(is_key, filled)) > len(filled)


def fit(cells: Sequence[str], dice: str) -> Fit:
    """A die whose faces are marked 0 or 00 counts from there, or else that is its highest."""
    keys, totals = [range_key(cell) for cell in cells], sorted(weights(read_dice(dice)))
    top = totals[-1]
    is_marked_zero = totals[0] == 1 and top in (10, 100, 1000)
    numbers = [int(number) for key in keys for number in re.findall(r"\d+", key)]
    from_zero = is_marked_zero and bool(numbers) and numbers[0] == 0 and max(numbers) == top - 1
    if from_zero:
        totals = [total - 1 for total in totals]
    elif is_marked_zero and top not in numbers:
        keys = [
            re.sub(r"(?<!\d)0+$", lambda it: "00" if it[0] == "00" and top == 100 else str(top), key)
            for key in keys
        ]
    spans = []
    for cell, key in zip(cells, keys, strict=True):
        if span := read_span(re.sub(r"(?<!\d)00(?!\d)", "0", key) if from_zero else key):
            spans.append(
                (-inf if span.low is None else span.low, inf if span.high is None else span.high, cell)
            )
        elif re.match(r"\d", cell):
            return Fit(dice, keys, fault=f"'{cell[:40]}' is not a number or a range")
    spans.sort()
    reached = [totals[bisect_left(totals, low) : bisect_right(totals, high)] for low, high, _ in spans]
    faults = [f"the range '{cell}' runs backwards" for low, high, cell in spans if low > high]
    faults += [f"the rows '{a[2]}' and '{b[2]}' overlap" for a, b in pairwise(spans) if b[0] <= a[1]]
    if missing := set(totals).difference(*reached):
        faults.append(f"no row covers {min(missing)}, which {dice} can roll")
    unreached = [span for span, rolled in zip(spans, reached, strict=True) if not rolled]
    faults += [
        f"{dice} can never roll '{cell}'" for low, _, cell in unreached if totals[0] < low < totals[-1]
    ]
    return Fit(dice, keys, from_zero, next(iter(faults), ""), len(unreached))


def usual_die(cells: Sequence[str]) -> str:
    """The die that rows from 1 to its size would be rolled with, whatever lies between."""
    numbers = [int(number) for cell in cells for number in re.findall(r"\d+", range_key(cell))]
    return f"d{max(numbers)}" if numbers and min(numbers) == 1 and max(numbers) in _USUAL_SIDES else ""


def implied_fit(cells: Sequence[str]) -> Fit | None:
    """The usual dice that give these rows and no others, such as a d20 for 1 to 20."""
    keys = [range_key(cell) for cell in cells]
    numbers = [int(number) for key in keys for number in re.findall(r"\d+", key)]
    if not numbers or sum(map(bool, keys)) < 2 or any(key.endswith(("+", "less")) for key in keys):
        return None
    if any(cell.lstrip().startswith("+") for cell in cells):  # Ratings or bonuses, and no faces.
        return None
    low, high = min(numbers), max(numbers)
    tried = [f"d{high}"] if high in _USUAL_SIDES else []
    if (low, high) in _USUAL_SUMS:
        tried = [_USUAL_SUMS[low, high]]
    elif low == 0:
        tried = ["d100", "d10"]
    return next((found for dice in tried if (found := fit(cells, dice)).is_exact), None)
