"""The files that search and link previews load: a deck of cards for each game, and one for the manual."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from markdown.extensions.toc import slugify, unique
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mkdocs.structure.files import File
from mkdocs.utils.meta import get_data

from rulecalc.model.game import Game
from rulewright.site.cards import Card, game_cards

_FOLDER = "assets/rulewright/search"
_MARKDOWN = MarkdownIt("commonmark").enable("table")


def search_files(games: Iterable[Game], manual: Mapping[str, str]) -> dict[str, str]:
    """JSON by site path. `manual` holds the Markdown of each page by its path in docs/."""
    decks = {game.id: _deck(game.id, game.name, game_cards(game)) for game in games}
    sections = (card for source in sorted(manual) for card in _manual_cards(source, manual[source]))
    return {
        f"{_FOLDER}/games.json": json.dumps(list(decks)),
        f"{_FOLDER}/manual.json": _deck("", "Manual", sections),
        **{f"{_FOLDER}/games/{game_id}.json": deck for game_id, deck in decks.items()},
    }


def _deck(deck_id: str, name: str, cards: Iterable[Card]) -> str:
    filled = [
        {key: value for key, value in vars(card).items() if value or key == "address"} for card in cards
    ]
    return json.dumps(
        {"id": deck_id, "name": name, "cards": filled}, ensure_ascii=False, separators=(",", ":")
    )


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
        heading = _words(tokens[start + 1 : start + 2])
        sections.append((heading, unique(slugify(heading, "-"), anchors), _words(tokens[start + 2 : end])))

    has_title = bool(starts) and tokens[starts[0]].tag == "h1"
    heading, _, text = sections.pop(0) if has_title else ("", "", "")
    title = heading or str(meta.get("title") or page.name)
    preamble = _words(tokens[: starts[0]] if starts else tokens)
    yield Card(address, title, "Page", text=f"{preamble} {text}".strip())
    for heading, anchor, text in sections:
        yield Card(f"{address}#{anchor}", heading or title, title, text=text)


def _words(blocks: Iterable[Token]) -> str:
    def words(token: Token) -> str:
        if token.children:
            return "".join(map(words, token.children))
        return " " if token.type.endswith("break") else "" if token.type.startswith("html") else token.content

    return " ".join(" ".join(map(words, blocks)).split())
