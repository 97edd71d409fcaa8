"""Finds the things that were added, removed or changed between two versions of a game."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rulecalc.model import Entry, Game, Named
from rulewright.comparing.outline import Outline, attributes
from rulewright.comparing.pairing import Pair, paired_things


class Difference(NamedTuple):
    """One part of a thing that is not the same in both. `None` stands where a version lacks it."""

    place: tuple[str, ...]
    """The keys and ids that lead to it within the thing."""
    old: Outline | None
    new: Outline | None


class Change(NamedTuple):
    kind: str
    """The reader's word for such a thing."""
    old: Named | None
    new: Named | None
    differences: tuple[Difference, ...] = ()


def changes(old: Game, new: Game) -> Iterator[Change]:
    for kind, pair in [("Game", Pair[Named](old, new)), *paired_things(old, new)]:
        if not (pair.old and pair.new):
            yield Change(kind, pair.old, pair.new)
        elif _source(old, pair.old) != _source(new, pair.new):
            found = tuple(differences(attributes(pair.old), attributes(pair.new)))
            if found or pair.old.id != pair.new.id:
                yield Change(kind, pair.old, pair.new, found)


def differences(
    old: Outline | None, new: Outline | None, place: tuple[str, ...] = ()
) -> Iterator[Difference]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from differences(old.get(key), new.get(key), (*place, key))
    elif old != new:
        yield Difference(place, old, new)


def _source(game: Game, thing: Named) -> object:
    """All the JSON that a thing's outline is made from. It is much quicker to compare."""
    data: Any = game.data
    for step in thing.path:
        data = data[step]
    fields = game.data["collections"][thing.collection].get("fields") if isinstance(thing, Entry) else None
    return thing.id, data, fields
