"""Finds which thing in the old rules became which thing in the new."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from rulecalc.model import Entry, Game, Input, Named, follow

T = TypeVar("T", bound=Named | Input)


@dataclass(frozen=True)
class Pair(Generic[T]):
    """Without `old` the thing was added; without `new`, removed."""

    old: T | None
    new: T | None


def ids_of(thing: Named | Input) -> tuple[str, ...]:
    return (thing.id, *thing.was)


def title_of(thing: Named | Input) -> str:
    return thing.name if isinstance(thing, Named) else thing.label


def successor(entry: Entry, entries: Mapping[str, Entry]) -> Entry | None:
    return follow(entry.id, entries) or next(
        (new for new in entries.values() if new.name == entry.name), None
    )


def pair_up(old: Mapping[str, T], new: Mapping[str, T]) -> Iterator[Pair[T]]:
    """By id, then by `was`, then by name, which is how a rename that forgot `was` looks."""
    formerly = {former: thing for thing in new.values() for former in thing.was}
    found = {key: heir for key in old if (heir := new.get(key) or formerly.get(key))}
    claimed = {heir.id for heir in found.values()}
    unclaimed = {key: thing for key, thing in new.items() if key not in claimed}
    by_title = {title_of(thing): key for key, thing in unclaimed.items()}
    for key, thing in old.items():
        if key not in found and title_of(thing) in by_title:
            found[key] = unclaimed.pop(by_title.pop(title_of(thing)))
        yield Pair(thing, found.get(key))
    yield from (Pair(None, thing) for thing in unclaimed.values())


def paired_things(old: Game, new: Game) -> Iterator[tuple[str, Pair[Named]]]:
    """Everything with a name in either game, after the word for its kind."""
    for collections in pair_up(old.collections, new.collections):
        yield "Collection", Pair(collections.old, collections.new)
        if collections.old and collections.new:
            for entries in pair_up(collections.old.entries, collections.new.entries):
                yield collections.new.singular, Pair(entries.old, entries.new)
        elif collections.new:
            for entry in collections.new.entries.values():
                yield collections.new.singular, Pair(None, entry)
    for kind in ("chapters", "rules", "tables", "formulas", "calculators", "rulings", "gaps"):
        for pair in pair_up(getattr(old, kind), getattr(new, kind)):
            yield kind.removesuffix("s").capitalize(), pair
