"""Objects that hold rows with ranges, such as `{min: 1, max: 3, text: Fog}`."""

import re
from typing import NamedTuple

from rulecalc.language import read_dice
from rulecalc.tooling import weights
from rulewright.importing.ranges import (
    are_keys,
    die_in,
    implied_fit,
    is_key,
    is_only_a_roll,
    is_range,
)
from rulewright.importing.sheets.objects import name_key
from rulewright.importing.sheets.parsing import Object

_ENDS = {"min": "max", "low": "high", "from": "to", "floor": "ceiling", "start": "end", "von": "bis"}
_RESULTS = ("results", "rows", "entries", "table", "options", "outcomes", "faces", "items", "values")
_RANGES = ("range", "chance")


class Ranged(NamedTuple):
    heading: str
    """The dice, or else what the ranges are of. Empty if nothing says."""
    rows: list[tuple[str, Object]]
    """Each range, and what else is in its row."""
    used: tuple[str, ...]
    """The object's keys that gave these."""


def ranged(thing: Object, own_key: str = "") -> Ranged | None:
    """Only if dice are named, or the ranges seem to be a roll."""
    named = {
        key: dice
        for key, it in thing.items()
        if isinstance(it, str) and len(it) < 20 and (dice := die_in(it)) and is_only_a_roll(it)
        if is_only_a_roll(key) or key.lower() == "formula"
    }
    dice_key, dice = next(iter(named.items()), ("", ""))
    for key, value in thing.items():
        heading = dice or die_in(key) or die_in(own_key)
        if (
            not isinstance(value, dict | list)
            or len(value) < 2
            or not (found := _rows(value, heading, thing))
        ):
            continue
        label, rows = found
        if _is_only_a_list(value, rows) and not (die_in(key) or key.lower() in _RESULTS):
            continue  # A class with a d6 may happen to have six skills.
        keys = [it for it, _ in rows]
        counts_from_one = re.match(r"0*1\b", keys[0]) and not any(name_key(it) for _, it in rows)
        seems_rolled = die_in(label) or (is_only_a_roll(label) and (counts_from_one or implied_fit(keys)))
        if are_keys(keys) and (heading or seems_rolled):
            return Ranged(heading or label, rows, (key, dice_key))
    return None


def _rows(value: object, dice: str, owner: Object) -> tuple[str, list[tuple[str, Object]]] | None:
    def as_row(it: object) -> Object:
        return it if isinstance(it, Object) else Object.of([("text", it)], owner.spot)

    if isinstance(value, dict):
        is_table = all(map(is_key, value)) and (dice or any(map(is_range, value)))
        return ("", [(key, as_row(it)) for key, it in value.items()]) if is_table else None
    assert isinstance(value, list)
    if all(isinstance(it, Object) for it in value) and (keys := _range_keys(value)):
        rows = [(_range([it.get(key) for key in keys]), _without(it, keys)) for it in value]
        return "" if keys[1:] or keys[0].lower() in _RANGES else keys[0], rows
    totals = sorted(weights(read_dice(dice))) if dice else []
    if len(totals) == len(value) and not any(isinstance(it, Object) and name_key(it) for it in value):
        return "", [(str(total), as_row(it)) for total, it in zip(totals, value, strict=True)]
    return None


def _is_only_a_list(value: object, rows: list[tuple[str, Object]]) -> bool:
    return isinstance(value, list) and (not isinstance(value[0], Object) or rows[0][1] is value[0])


def _without(row: Object, keys: tuple[str, ...]) -> Object:
    return Object.of([pair for pair in row.items() if pair[0] not in keys], row.spot)


def _range(ends: object) -> str:
    """From a text, or from the ends in a list or an object."""
    if isinstance(ends, dict | list):
        parts = [_range(it) for it in (ends.values() if isinstance(ends, dict) else ends)]
        return "-".join(dict.fromkeys(filter(None, parts)))
    return str(ends) if isinstance(ends, str) else ""


def _range_keys(rows: list[Object]) -> tuple[str, ...]:
    """Two such as `min` and `max` or `min_roll` and `max_roll`, or one that is named for a roll."""
    keys = {key.lower(): key for row in rows[:3] for key in row}
    pairs = [
        (key, keys[other])
        for plain, key in keys.items()
        for low, high in _ENDS.items()
        if (other := plain.replace(low, high)) != plain and other in keys
        if is_only_a_roll(plain.replace(f"{low}imum", "").replace(low, "").replace("_", " "))
    ]
    alone = [(key,) for plain, key in keys.items() if plain in _RANGES or is_only_a_roll(key)]
    tried: list[tuple[str, ...]] = [*pairs, *alone]
    return next((it for it in tried if are_keys([_range([row.get(key) for key in it]) for row in rows])), ())
