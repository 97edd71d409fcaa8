"""What the checker knows about a value without working it out."""

from typing import Any, Literal, NamedTuple

from rulecalc.errors import RulesError

Tag = Literal[
    "unknown", "none", "whole", "fraction", "text", "option", "entry", "record", "list", "points", "map",
    "collection", "table", "rulings", "roll", "row", "previous", "rows", "use", "dice", "throw",
    "collections",
]  # fmt: skip


class Kind(NamedTuple):
    tag: Tag
    of: Any = None
    """The kind of a list's members or a map's keys; else the model object or form that it comes from.

    For a text that is the `id` of an entry or option, the kind of that; for one from a field, all its texts.
    """
    detail: Any = None
    """The kind of a map's values or a table's keys, a literal text, a known entry's id, or former options."""


UNKNOWN, NONE, TEXT = Kind("unknown"), Kind("none"), Kind("text")
DISPLAYED = Kind("text", "displayed")
"""Words for a reader, which may be reworded, and so must not be compared."""
WHOLE, FRACTION = Kind("whole"), Kind("fraction")
DICE = Kind("dice")
NOT_NUMBERS = {
    "text": "text",
    "option": "a choice",
    "entry": "an entry (name one of its fields after a dot)",
    "record": "a row of a table (name one of its columns after a dot)",
    "list": "a list",
    "points": "points (use total(), or look one up)",
    "map": "a map",
    "collection": "a collection",
    "table": "a table",
    "roll": "a roll (name one of its outcomes after a dot)",
    "dice": "dice (roll them under a roll's 'dice', or add .average)",
    "row": "a row",
    "previous": "a row",
    "rows": "a list of rows",
    "throw": "a throw (name one of its dice, values or outcomes after a dot)",
    "use": "a calculator (name one of its values after a dot)",
}


def list_of(member: Kind) -> Kind:
    return Kind("list", vague(member))


def vague(kind: Kind) -> Kind:
    return kind._replace(detail=None) if kind.tag in ("text", "entry") else kind


def either(*kinds: Kind) -> Kind:
    """What is sure of a value that may be any of these."""
    known = {vague(kind) for kind in kinds if kind.tag != "none"}
    tags = {kind.tag for kind in known}
    if len(known) <= 1:
        return next(iter(known), NONE)
    if tags == {"whole", "fraction"}:
        return FRACTION
    if tags == {"whole", "dice"}:
        return DICE
    if tags == {"text"}:
        return DISPLAYED if DISPLAYED in known else TEXT
    if len(tags) == 1 and tags <= {"list", "points"}:
        return Kind(tags.pop(), either(*(kind.of for kind in known)))
    return UNKNOWN


def members(kind: Kind) -> Kind:
    """What a loop over it gives."""
    match kind.tag:
        case "list" | "points" | "map":
            return UNKNOWN if kind.of.tag == "none" else kind.of
        case "collection" | "rows":
            return Kind("entry" if kind.tag == "collection" else "row", kind.of)
        case "table":
            keys: Kind = kind.detail
            return keys
        case "unknown" | "none":
            return UNKNOWN
    raise RulesError("a list is needed here, and this is a single thing; put it in [ ]")


def number(kind: Kind) -> Kind:
    if kind.tag in NOT_NUMBERS:
        raise RulesError(f"a number is needed here, not {NOT_NUMBERS[kind.tag]}")
    return UNKNOWN if kind.tag == "none" else kind


def whole(kind: Kind) -> Kind:
    if number(kind) == FRACTION:
        raise RulesError("a whole number is needed here, and this can be a fraction; use floor() or ceil()")
    return WHOLE


def dice(kind: Kind) -> Kind:
    """A whole number will do as well."""
    if kind.tag in NOT_NUMBERS and kind != DICE:
        advice = "; give it the type 'dice', or write dice(…) round it" * (kind.tag == "text")
        raise RulesError(f"dice are needed here, not {NOT_NUMBERS[kind.tag]}{advice}")
    return kind if kind == DICE else whole(kind) and DICE
