"""Puts what house rules change into a reader's words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rulecalc.language import read_numeral, show
from rulecalc.model import Chapter, Entry, Game, Named, Ruling, Table, follow, label_from
from rulecalc.overlays import LISTS_BY_ID, MAPS_BY_ID
from rulewright.comparing.changes import Difference, changes, differences
from rulewright.comparing.outline import row_key

NOTHING = "–"
_UNSEEN = ("examples", "was", "aliases", "holds")
"""Parts of a thing that change nothing at the table."""


class HouseRule(NamedTuple):
    thing: Named
    """As the later game has it, or as the earlier does if it is removed."""
    label: str
    """What differs in it; empty if the whole thing was added or removed."""
    before: str
    after: str
    key: str = ""
    """The key that a browser's set would keep it under, if a set can make such a change."""
    is_field: bool = False
    is_removed: bool = False


def house_rules(old: Game, new: Game) -> Iterator[HouseRule]:
    source = "game" if old.house_rules and old.house_rules["changes"] else "book"
    for _, before, after, found in changes(old, new):
        if before and after and before.id in (after.id, *after.was):
            for difference in found:
                yield from _in_words(old, new, after, difference)
        elif before is not old:
            if before:
                yield HouseRule(before, "", f"In the {source}", "Removed", _key(before), is_removed=True)
            if after:
                yield HouseRule(after, "", f"Not in the {source}", "Added", _key(after))


def _key(thing: Named) -> str:
    return f"entries/{thing.collection}/{thing.id}" if isinstance(thing, Entry) else ""


def _in_words(old: Game, new: Game, thing: Named, difference: Difference) -> Iterator[HouseRule]:
    place, before, after = difference
    if isinstance(before, list) and isinstance(after, list) and place[-1] in LISTS_BY_ID:
        before, after = [it for it in before if it not in after], [it for it in after if it not in before]
    was, now = in_brief(old, before), in_brief(new, after)
    match thing, place:
        case (Game(), _) | (Chapter(), ("rules",)):
            pass
        case Entry(), (name, *_) if name in thing.record.fields:
            field = thing.record.fields[name]
            label = ", ".join([field.label, *(_name(new, step) for step in place[1:])])
            was, now = (
                side.replace(NOTHING, "No") if field.type == "toggle" else side for side in (was, now)
            )
            yield HouseRule(thing, label, was, now, _key(thing), is_field=True)
        case _, ("numbers",):
            for each in differences(before or {}, after or {}, place):
                yield from _in_words(old, new, thing, each)
        case _, ("numbers", name, *_):
            numbers = [side.numbers.get(name) for side in (old, new)]
            label = next(stated[0].label for stated in reversed(numbers) if stated)
            was, now = (show(stated[0].value) if stated else NOTHING for stated in numbers)
            yield HouseRule(thing, label, was, now, f"numbers/{name}")
        case Table(), ("rows", key, *column):
            key = next((row.key for row in thing.rows if row_key(row) == key), key)
            fields = [thing.columns[name].label for name in column[:1] if name in thing.columns]
            label = ", ".join([f"{thing.key_label} {key}", *fields])
            yield HouseRule(thing, label, was, now, f"rows/{thing.id}/{key}", is_field=bool(column))
        case Ruling(), ("default",):
            was, now = (thing.readings.get(str(reading), NOTHING) for reading in (before, after))
            yield HouseRule(thing, "Reading", was, now, f"readings/{thing.id}")
        case _ if not any(step in _UNSEEN for step in place[::2]):
            steps = [step for at, step in enumerate(place) if at % 2 or step not in MAPS_BY_ID]
            label = ", ".join(label_from(step) for step in steps or place if step != "is") or "Formula"
            yield HouseRule(thing, label, was, now, _key(thing))


def in_brief(game: Game, written: Any) -> str:
    """A part of a game's JSON, or of an outline, as one line."""
    match written:
        case None | "" | []:
            return NOTHING
        case True | "true":
            return "Yes"
        case False | "false":
            return "No"
        case dict():
            parts = (f"{_name(game, key)} {in_brief(game, part)}" for key, part in written.items())
            return ", ".join(parts) or NOTHING
        case list():
            return "; ".join(in_brief(game, member) for member in written)
        case str() if (number := read_numeral(written)) is not None:
            return show(number)
        case str():
            return _entry_name(game, written) or written.strip().replace(" ¶ ", "\n")
    return show(written)


def _name(game: Game, key: str) -> str:
    return _entry_name(game, key) or label_from(key)


def _entry_name(game: Game, wanted: str) -> str:
    found = (follow(wanted, collection.entries) for collection in game.collections.values())
    return next((entry.name for entry in found if entry), "")
