"""Every page of one game."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from rulecalc.model import Calculator, Chapter, Collection, Named
from rulewright.site.compendium import Compendium
from rulewright.site.filters import Filters
from rulewright.site.navigation import game_pages, reading_order, trail_to
from rulewright.site.page import Page, inert
from rulewright.site.rendering import render
from rulewright.site.view import View

_LONGEST_DESCRIPTION = 200
_FiltersOf = Callable[[Collection], Filters]


def pages_of(book: Compendium) -> Iterator[Page]:
    return (make() for make in page_makers(book).values())


def page_makers(book: Compendium) -> dict[str, Callable[[], Page]]:
    """What makes each page, by its address, so that a browser can make first the one that is wanted."""
    game = book.game
    makers: dict[str, Callable[[], Page]] = {
        game.address(game): partial(front_page, book, game.address(game))
    }

    def add(thing: Named, template: str, hide: list[str], **context: Any) -> None:
        makers[game.address(thing)] = partial(_page_of, book, thing, template, hide, **context)

    chapters = list(reading_order(game))
    for previous, chapter, following in zip([None, *chapters], chapters, [*chapters[1:], None], strict=False):
        add(chapter, "chapter", [], previous=previous, following=following)
    for calculator in game.calculators.values():
        add(calculator, "calculator", ["toc", "navigation"] if is_builder(calculator) else ["toc"])
    filters = cache(lambda collection: Filters(book.prose, collection, book.backlinks))
    for collection in game.collections.values():
        has_cards = not all(entry.named_only for entry in collection.entries.values())
        cards = f"{game.address(collection)}as-cards/" if has_cards else None  # No entry's id has a hyphen.
        makers[game.address(collection)] = partial(_list_page, book, collection, filters, cards)
        if cards:
            makers[cards] = partial(_cards_page, book, collection, filters, cards)
        for entry in collection.entries.values():
            if entry.has_page:
                add(entry, "entry", ["toc"], collection=collection)
    for address, title in game_pages(game).items():
        makers[address] = partial(_game_page, book, address, title)
    return makers


def _game_page(book: Compendium, address: str, title: str) -> Page:
    game, template, view = book.game, address.split("/")[1], View(book, address)
    html = str(view.house_mark()) + render(template, view=view, game=game, title=title)
    hide = {"screen": ["toc", "navigation"], "credits": ["toc"]}.get(template, [])
    return Page(address, f"{title} · {game.name}", html, page_meta(view, [game], hide))


def front_page(book: Compendium, address: str) -> Page:
    return _page_of(book, book.game, "game", hide=["toc"], address=address, pages=game_pages(book.game))


def is_builder(calculator: Calculator) -> bool:
    return bool(calculator.steps or calculator.saves)


def _list_page(book: Compendium, collection: Collection, filters: _FiltersOf, cards: str | None) -> Page:
    return _page_of(book, collection, "collection", ["toc"], filters=filters(collection), cards_address=cards)


def _cards_page(book: Compendium, collection: Collection, filters: _FiltersOf, address: str) -> Page:
    game, view = book.game, View(book, address)
    html = str(view.house_mark()) + render(
        "printed_cards", view=view, game=game, thing=collection, filters=filters(collection)
    )
    meta = page_meta(view, [*trail_to(game, collection), collection], ["toc", "navigation"])
    return Page(address, f"{collection.name} as cards · {game.name}", html, meta)


def _page_of(
    book: Compendium, thing: Named, template: str, hide: list[str], address: str | None = None, **context: Any
) -> Page:
    game = book.game
    address = game.address(thing) if address is None else address
    view = View(book, address)
    html = str(view.house_mark()) + render(template, view=view, game=game, thing=thing, **context)
    meta = page_meta(view, trail_to(game, thing), hide)
    if description := _description(view, thing):
        meta["description"] = inert(description)
    return Page(address, thing.name if thing is game else f"{thing.name} · {game.name}", html, meta)


def _description(view: View, thing: Named) -> str:
    """For search engines, and for a link's preview in a chat."""
    if thing.summary:
        return view.plain(thing.summary, thing)
    for part in (thing, *(thing.rules[:1] if isinstance(thing, Chapter) else ()), view.game):
        if opening := view.plain(part.summary or part.text, part):
            return opening if len(opening) <= _LONGEST_DESCRIPTION else f"{opening[:_LONGEST_DESCRIPTION]}…"
    return ""


def page_meta(view: View, trail: list[Named], hide: list[str]) -> dict[str, Any]:
    """Front matter for theme/main.html."""
    return {
        "hide": hide,
        "interactive": view.interactive,
        "calculates": view.calculates,
        "game": {"title": inert(view.game.name), "url": view.game.address(view.game)},
        "language": view.game.language,
        "trail": [{"title": inert(thing.name), "url": view.game.address(thing)} for thing in trail],
    }
