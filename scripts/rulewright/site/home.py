"""The home page: docs/index.md, with the games put in at its marker or else at its end."""

from collections.abc import Sequence

from mkdocs.utils.meta import get_data

from rulewright.site.compendium import Compendium
from rulewright.site.page import as_markdown, front_matter, inert
from rulewright.site.rendering import render
from rulewright.site.view import View

MARKER = "<!-- games -->"


def home_page(written: str | None, site_name: str, books: Sequence[Compendium]) -> str:
    body, meta = get_data(written or f"# {inert(site_name)}\n")
    before, _, after = body.partition(MARKER)
    games = render("home", views=[View(book, "") for book in books])
    parts = [before.strip(), as_markdown(games), after.strip(), as_markdown(render("offline"))]
    return front_matter({"hide": ["navigation", "toc"], **meta}) + "\n\n".join(parts)
