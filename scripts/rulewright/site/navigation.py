"""The site's menu, made from the games and the pages in docs/."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rulecalc.model import Chapter, Collection, Entry, Game, Named
from rulewright.site.page import inert

Nav = list[Any]
"""As `nav` is written in mkdocs.yml."""


class MenuItem(NamedTuple):
    title: str
    address: str
    """Empty for a group, which is always open."""
    parts: list["MenuItem"]
    all_listed_at: str = ""
    """For a group: the page that lists all its parts."""


def game_pages(game: Game) -> dict[str, str]:
    """The address and title of each page that a game has besides those of its named things."""
    pages = {
        "screen": ("GM screen", game.screen),
        "tables": ("Tables", game.tables),
        "formulas": ("Formulas", game.formulas),
        "rulings": ("Rulings", game.rulings),
        "gaps": ("Gaps", game.gaps),
        "house-rules": ("House rules", True),
        "credits": ("Credits", True),
    }
    return {f"{game.id}/{place}/": title for place, (title, content) in pages.items() if content}


def source_of(address: str) -> str:
    """Every page is an index, so that relative links mean the same in its source and on the site."""
    return f"{address}index.md"


def game_nav(game: Game) -> dict[str, Nav]:
    """The whole menu but for entries. `rulewright.site.menu` draws the part that one page shows."""

    def listed(item: MenuItem) -> dict[str, Any]:
        page = [{inert(item.title): source_of(item.address)}] if item.address else []
        return {inert(item.title): [*page, *map(listed, item.parts)]} if item.parts else page[0]

    return {inert(game.name): list(map(listed, menu_items(game)))}


def menu_items(game: Game) -> list[MenuItem]:
    def listed(things: Iterable[Named]) -> list[MenuItem]:
        return [MenuItem(it.name, game.address(it), listed(parts_of(game, it))) for it in things]

    others = [MenuItem(title, address, []) for address, title in game_pages(game).items()]
    screen = [others.pop(0)] if game.screen else []
    front = game.address(game)
    groups = [
        MenuItem("Calculators", "", listed(game.calculators.values()), f"{front}#calculators"),
        MenuItem("Rules", "", listed(game.contents[None]), f"{front}#rules"),
        MenuItem(
            "Lists", "", listed(it for it in game.collections.values() if not it.parent), f"{front}#lists"
        ),
        MenuItem("Reference", "", others),
    ]
    return [MenuItem("Overview", front, []), *screen, *(group for group in groups if group.parts)]


def parts_of(game: Game, thing: Named) -> Sequence[Chapter | Collection]:
    return game.contents.get(thing, []) if isinstance(thing, Chapter) else []


def reading_order(game: Game, within: Chapter | None = None) -> Iterator[Chapter]:
    for part in game.contents.get(within, []):
        if isinstance(part, Chapter):
            yield part
            yield from reading_order(game, part)


def trail_to(game: Game, thing: Named) -> list[Named]:
    """What a thing is within, from the game down."""
    if isinstance(thing, Entry):
        above: Named | None = game.collections[thing.collection]
    else:
        above = game.parent_of(thing) if isinstance(thing, Chapter | Collection) else None
    return [*trail_to(game, above), above] if above else [] if thing is game else [game]


def manual_nav(pages: Iterable[str], order: Sequence[str]) -> Nav:
    present = sorted(set(pages) - {"index.md"})
    ordered = list(dict.fromkeys([*(page for page in order if page in present), *present]))
    return [{"Manual": ordered}] if ordered else []
