"""A sentence or two of prose as plain words. The page's Python has no Markdown parser."""

import re
from collections.abc import Callable

from rulecalc.model.game import Game
from rulecalc.model.source import LINK, QUOTE, Formula, Link, Prose

_AS_TYPED = re.compile(r"(``.+?``|`[^`]+`|\\\[\[.*?\]\]|\\\{\{.*?\}\})")
_UNDERSCORED = re.compile(r"(?<!\w)(_+)([^_{}]+)\1(?!\w)")
_MARKDOWN_LINK = re.compile(r"!?\[([^][]*)\]\((?:<[^>]*>|[^\s()]*)\)")


def plain_prose(game: Game, prose: Prose, quote: Callable[[Formula], str]) -> str:
    def in_words(text: str) -> str:
        text = LINK.sub(lambda link: link["words"] or game.find(Link(link["target"], prose.path)).name, text)
        text = re.sub(r"(\*+)(\S[^*]*)\1", r"\2", _MARKDOWN_LINK.sub(r"\1", text))
        text = _UNDERSCORED.sub(r"\2", text)
        return QUOTE.sub(lambda found: quote(Formula(found["formula"], prose.path)), text)

    pieces = _AS_TYPED.split(prose.text)
    pieces[::2] = map(in_words, pieces[::2])
    pieces[1::2] = [piece.removeprefix("\\").strip("`") for piece in pieces[1::2]]
    return "".join(pieces).strip()
