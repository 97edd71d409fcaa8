"""What search loads besides each game's deck of cards: the list of games, and a deck for the manual."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from markdown.extensions.toc import slugify, unique
from markdown_it import MarkdownIt
from mkdocs.structure.files import File
from mkdocs.utils.meta import get_data

from rulewright.site.cards import Card
from rulewright.site.decks import FOLDER, deck
from rulewright.site.plain_text import plain_text

_MARKDOWN = MarkdownIt("commonmark").enable("table")
_OWN_ANCHOR = re.compile(r"(.*?) +\{:? *#([\w-]+)[^{}]*\}")
"""As in `## Heading { #anchor }`."""


def search_files(game_ids: Sequence[str], manual: Mapping[str, str]) -> dict[str, str]:
    """JSON by site path. `manual` holds the Markdown of each page by its path in docs/."""
    sections = (card for source in sorted(manual) for card in _manual_cards(source, manual[source]))
    return {
        f"{FOLDER}/games.json": json.dumps(game_ids),
        f"{FOLDER}/manual.json": deck("", "Manual", sections),
    }


def _manual_cards(source: str, markdown: str) -> Iterator[Card]:
    """A card for the page, and one for each heading after its title."""
    page = File(source, "", "", use_directory_urls=True)
    address = page.url.removeprefix("./")
    body, meta = get_data(markdown)
    tokens = _MARKDOWN.parse(body)
    starts = [at for at, token in enumerate(tokens) if token.type == "heading_open"]
    anchors: set[str] = set()
    sections = []
    for start, end in pairwise([*starts, len(tokens)]):
        heading = plain_text(tokens[start + 1 : start + 2])
        if own := _OWN_ANCHOR.fullmatch(heading):
            heading, anchor = own.groups()
        else:
            anchor = slugify(heading, "-")
        sections.append((heading, unique(anchor, anchors), plain_text(tokens[start + 2 : end])))

    has_title = bool(starts) and tokens[starts[0]].tag == "h1"
    heading, _, text = sections.pop(0) if has_title else ("", "", "")
    title = heading or str(meta.get("title") or page.name)
    preamble = plain_text(tokens[: starts[0]] if starts else tokens)
    yield Card(address, title, "Page", text=f"{preamble} {text}".strip())
    for heading, anchor, text in sections:
        yield Card(f"{address}#{anchor}", heading or title, title, text=text)
