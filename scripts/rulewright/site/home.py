"""The home page: docs/index.md with the games put in, or the front page of the only game."""

import re
from collections.abc import Sequence
from typing import Any

from mkdocs.utils.meta import get_data

from rulewright.data_root import DATA_ROOT
from rulewright.site.compendium import Compendium
from rulewright.site.page import Page, as_markdown, front_matter, inert
from rulewright.site.rendering import render
from rulewright.site.view import View

MARKER = "<!-- games -->"
_END_OF_GAME = '<div class="rw-end-of-game" hidden></div>'
"""What follows it stays when a browser puts its own edition of the front page in."""
UNCHOSEN_NAME = "Rulewright"
"""The `site_name` that a new project has."""


def site_name_for(written: str, game_names: Sequence[str]) -> str:
    return game_names[0] if written == UNCHOSEN_NAME and len(game_names) == 1 else written


def home_of_games(written: str | None, site_name: str, books: Sequence[Compendium]) -> str:
    body, meta = get_data(written or f"# {inert(site_name)}\n")
    before, _, after = body.partition(MARKER)
    games = render("home", views=[View(book, "") for book in books])
    return _home([before.strip(), as_markdown(games), after.strip()], meta)


def home_of_only_game(written: str | None, front: Page) -> str:
    """The project's own words follow the game, unless they are those that every project starts with."""
    body, meta = get_data(written or "")
    is_stock = body.split() == (DATA_ROOT / "docs/index.md").read_text(encoding="utf-8").split()
    own = "" if is_stock else re.sub(r"\A# ", "## ", body.replace(MARKER, "").strip())
    return _home(
        [as_markdown(front.html), _END_OF_GAME, own], front.meta | {"hide": ["navigation", "toc"]} | meta
    )


def _home(parts: list[str], meta: dict[str, Any]) -> str:
    text = "\n\n".join([*parts, as_markdown(render("offline"))])
    return front_matter({"hide": ["navigation", "toc"], **meta}) + text
