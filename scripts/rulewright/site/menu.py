"""A page's own branch of its game's menu. With all of it, a site would grow as the square of its book."""

from collections.abc import Iterator, Sequence
from html import escape

from rulecalc.model import Game
from rulewright.site.navigation import MenuItem, menu_items

_LONGEST_LIST = 40
_NEIGHBOURS = 24
"""What is shown of a longer list, beside a link to all of it."""


class Menu:
    def __init__(self, game: Game) -> None:
        self._top = MenuItem("", "", menu_items(game))
        self._places = dict(_places(self._top, ()))

    def html(self, address: str, trail: Sequence[str]) -> str:
        """`trail` is the addresses of what the page is within, for one that is not itself in the menu."""
        root = "../" * address.count("/")
        nearest = next((it for it in (address, *reversed(trail[1:])) if it in self._places), None)

        def listed(within: MenuItem, place: tuple[int, ...]) -> str:
            count, here = len(within.parts), place[0] if place else None
            shown = count if count <= _LONGEST_LIST else _NEIGHBOURS
            first = max(0, min((here or 0) - shown // 2, count - shown))
            lines = [
                line(within.parts[at], place[1:] if at == here else None)
                for at in range(first, first + shown)
            ]
            if shown < count:
                everything = root + (within.address or within.all_listed_at)
                lines.insert(0, f'<a class="rw-all" href="{everything}">All {count}</a>')
            return f"<ul>{''.join(f'<li>{it}</li>' for it in lines)}</ul>"

        def line(item: MenuItem, place: tuple[int, ...] | None) -> str:
            """`place` leads from this item to the page, if that is in it."""
            if not item.address:
                return f'<span class="rw-menu-group">{escape(item.title)}</span>{listed(item, place or ())}'
            marks = ' class="rw-has-parts"' * bool(item.parts)
            if place == ():
                marks += f' aria-current="{"page" if item.address == address else "true"}"'
            parts = listed(item, place) if item.parts and place is not None else ""
            return f'<a href="{root}{item.address}"{marks}>{escape(item.title)}</a>{parts}'

        return listed(self._top, self._places[nearest] if nearest else ())


def _places(item: MenuItem, place: tuple[int, ...]) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Each address, with the place of each step on the way to it."""
    if item.address:
        yield item.address, place
    for at, part in enumerate(item.parts):
        yield from _places(part, (*place, at))
