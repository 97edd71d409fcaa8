"""All that one game adds to the site, as plain data that can cross between processes and be kept on disk."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rulecalc.model import load_game
from rulewright.loading import LoadedGame
from rulewright.pictures.svg import sealed
from rulewright.site.compendium import Compendium
from rulewright.site.decks import game_deck
from rulewright.site.game_site import front_page, pages_of
from rulewright.site.home import site_name_for
from rulewright.site.loaded_compendium import Repository, compendium_of
from rulewright.site.menu import Menu
from rulewright.site.navigation import Nav, game_nav, source_of
from rulewright.site.page import Page
from rulewright.site.pictures import picture_path
from rulewright.site.redirects import former_addresses
from rulewright.site.rendering import render
from rulewright.site.roll_files import roll_files
from rulewright.spreadsheet import as_csv


@dataclass(frozen=True)
class Setting:
    """All that a game's files depend on besides its rules."""

    repository: Repository
    site_name: str
    is_only_game: bool


@dataclass(frozen=True, eq=False)
class GameSite:
    id: str
    name: str
    pages: Mapping[str, Page]
    """By the path of their source, as are the next two."""
    texts: Mapping[str, str]
    copies: Mapping[str, Path]
    picture_sizes: Mapping[str, tuple[int, int]]
    nav: dict[str, Nav]
    home: Page | None
    """Its front page at the site's root, if it is the only game."""

    @cached_property
    def book(self) -> Compendium:
        """Enough for the home page to list it."""
        return Compendium(load_game(json.loads(self.texts[f"api/{self.id}.json"])), {}, None)


def game_site(loaded: LoadedGame, setting: Setting) -> GameSite:
    book, game = compendium_of(loaded, setting.repository), loaded.game
    pages = {source_of(page.address): page for page in pages_of(book)}
    home = front_page(book, "") if setting.is_only_game else None
    menu = Menu(game)
    for page in filter(None, [*pages.values(), home]):
        page.meta["menu"] = menu.html(page.address, [step["url"] for step in page.meta["trail"]])
        if home and site_name_for(setting.site_name, [game.name]) == game.name:
            page.meta["names_site"] = True  # So that the header and the title do not say it twice.
    pictures = {picture_path(game.id, name): picture for name, picture in loaded.pictures.items()}
    return GameSite(
        id=game.id,
        name=game.name,
        pages=pages,
        texts=_texts(loaded, book, pages) | {path: sealed(it) for path, it in pictures.items() if it.is_svg},
        copies={path: picture.file for path, picture in pictures.items() if not picture.is_svg},
        picture_sizes={name: (picture.width, picture.height) for name, picture in loaded.pictures.items()},
        nav=game_nav(game),
        home=home,
    )


def _texts(loaded: LoadedGame, book: Compendium, pages: Mapping[str, Page]) -> dict[str, str]:
    game = book.game
    texts = {path: page.markdown() for path, page in pages.items()}
    for old, new in former_addresses(game):
        if source_of(old) not in texts:
            texts[f"{old}index.html"] = render("redirect", target="../" * old.count("/") + new)
    texts[f"api/{game.id}.json"] = json.dumps(loaded.data, ensure_ascii=False, separators=(",", ":"))
    for collection_id, collection in loaded.data["collections"].items():
        texts[f"{game.id}/{collection_id}.csv"] = as_csv(collection)
    defaults = {ruling.id: ruling.default for ruling in game.rulings.values() if ruling.readings}
    texts[f"assets/rulewright/readings/{game.id}.json"] = json.dumps(defaults)
    return texts | roll_files(book.prose) | game_deck(book)
