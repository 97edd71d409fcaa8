"""Pages that keep the addresses of renamed things working."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from rulecalc.model.game import Game
from rulecalc.model.named import Named
from rulewright.site.navigation import game_pages


def former_addresses(game: Game) -> Iterator[tuple[str, str]]:
    """Each old address with today's. A former anchor needs no page: it stands beside the present one."""
    for game_id, (old, new) in product((game.id, *game.was), _places(game)):
        if (former := game_id + old.removeprefix(game.id)) != new:
            yield former, new


def _places(game: Game) -> Iterator[tuple[str, str]]:
    yield from ((address, address) for address in (game.address(game), *game_pages(game)))
    things: list[Named] = [*game.chapters.values(), *game.collections.values(), *game.calculators.values()]
    for thing in things:
        yield from ((game.address(replace(thing, id=old)), game.address(thing)) for old in _ids(thing))
    for collection in game.collections.values():
        for entry in collection.entries.values() if collection.pages else ():
            for old_collection, old in product(_ids(collection), _ids(entry)):
                if not entry.named_only or old != entry.id:
                    yield f"{game.id}/{old_collection}/{old}/", game.address(entry)


def _ids(thing: Named) -> tuple[str, ...]:
    return (thing.id, *thing.was)
