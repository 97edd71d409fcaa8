"""Makes a game's pages, search cards, dice and lists under a table's rules, just as the build makes them."""

import time
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path

from rulecalc.model import Collection, Entry, Game
from rulewright.house_editor.vetting import with_true_examples
from rulewright.pictures import Picture
from rulewright.site.compendium import Compendium
from rulewright.site.decks import deck_address, game_deck
from rulewright.site.game_site import front_page, page_makers
from rulewright.site.house_rules import HouseRules
from rulewright.site.page import Page
from rulewright.site.rendering import render
from rulewright.site.roll_files import roll_files
from rulewright.spreadsheet import as_csv

_BATCH_SECONDS = 0.1
"""One request makes files for about this long, so that a calculator's never waits much."""
Sizes = tuple[tuple[str, int, int], ...]
"""Each picture's name, width and height."""


class Edition:
    """The files of one game under one table's rules. Each is made when it is first asked for."""

    def __init__(self, book: Game | None, base: Game, game: Game, sizes: Sizes) -> None:
        """`base` is the game that the site was built from. Whatever differs from `book` is marked."""
        shown = with_true_examples(game)
        pictures = {name: Picture(Path(name), width, height) for name, width, height in sizes}
        compendium = self._compendium = Compendium(shown, pictures, HouseRules(book, shown) if book else None)
        makers: dict[str, Callable[[], str]] = {
            base.address(entry): partial(_removed_page, collection, entry)
            for collection in base.collections.values()
            for entry in collection.entries.values()
            if entry.has_page
        }
        makers |= {address: partial(_article, make) for address, make in page_makers(compendium).items()}
        makers[""] = partial(_article, partial(front_page, compendium, ""))  # The home of a site of one game.
        makers[deck_address(game)] = lambda: game_deck(compendium)[deck_address(game)]
        for name, collection in game.data["collections"].items():
            makers[f"{game.id}/{name}.csv"] = partial(as_csv, collection)
        self._makers = {address: cache(make) for address, make in makers.items()}

    def file(self, address: str) -> dict[str, str]:
        """By its address. Empty if there is none, or if it can be made only after all the pages."""
        return {address: self._makers[address]()} if address in self._makers else {}

    def batch(self, start: int) -> tuple[dict[str, str], int | None]:
        """Some files from this place on, and the place to go on from, unless they are the last."""
        addresses, files, until = list(self._makers), dict[str, str](), time.monotonic() + _BATCH_SECONDS
        for at, address in enumerate(addresses[start:], start + 1):
            files |= self.file(address)
            if time.monotonic() > until:
                return files, at
        for (
            make
        ) in self._makers.values():  # Dice are gathered as pages are made, and Python may have restarted.
            make()
        return files | roll_files(self._compendium.prose), None


edition = lru_cache(maxsize=2)(Edition)


def _article(make: Callable[[], Page]) -> str:
    return make().article()


def _removed_page(collection: Collection, entry: Entry) -> str:
    return Page("", "", render("house_editor/removed", entry=entry, collection=collection)).article()
