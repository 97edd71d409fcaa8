"""The rows of tables that have a name, such as a spell's, by which search finds them and opens them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markdown_it.token import Token

from rulecalc.names import fold
from rulewright.site.plain_text import plain_text

_MOST_WORDS = 6
_LEAD = re.compile(r"([^:.!?]+): \S")
_NO_NAME = re.compile(r"[\W\d_]*|\w?[\W\d].{0,1}|[-+−]?\d.*|\w\d+\b.*")
"""Marks, figures, ranges and dice."""


class Cell(NamedTuple):
    label: str
    text: str
    bold: str = ""
    """The bold words that it starts with."""


@dataclass(frozen=True)
class NamedRow:
    anchor: str
    name: str
    cells: tuple[Cell, ...]
    """What else the row says."""


def bold_start(tokens: Iterable[Token]) -> str:
    """The bold words that a cell, or the first paragraph of some prose, starts with."""
    children = next((token.children for token in tokens if token.children), [])
    parts = [child for child in children if child.type != "text" or child.content]
    types = [part.type for part in parts]
    if types[:1] != ["strong_open"]:
        return ""
    return plain_text([Token("inline", "", 0, children=parts[: types.index("strong_close")])])


def named_rows(owner: str, rows: Sequence[Sequence[Cell]], taken: set[str]) -> dict[int, NamedRow]:
    """By their place. Anchors start with the `owner`'s id and a dot, which no id has, and join `taken`."""
    found: dict[int, NamedRow] = {}
    seen: set[str] = set()
    for at, cells in enumerate(rows):
        worded = next((n for n, cell in enumerate(cells) if not _NO_NAME.fullmatch(cell.text)), None)
        if worded is None or not (name := _name_in(cells[worded])) or name in seen:
            continue
        seen.add(name)
        anchor = base = f"{owner}.{'-'.join(re.findall('[a-z0-9]+', fold(name))) or at + 1}"
        while anchor in taken:
            anchor = f"{base}-{len(taken)}" if anchor == base else f"{anchor}-"
        taken.add(anchor)
        rest = Cell("", cells[worded].text.removeprefix(name).lstrip(" :.–—-"))
        found[at] = NamedRow(anchor, name, tuple(it for it in (rest, *cells[worded + 1 :]) if it.text))
    return found


def _name_in(cell: Cell) -> str:
    lead = _LEAD.match(cell.text)
    names = (cell.bold.rstrip(" :."), lead[1] if lead else "", cell.text.rstrip("."))
    return next((name for name in names if 0 < len(name.split()) <= _MOST_WORDS and len(name) <= 60), "")


def name_prose_rows(owner: str, tokens: Sequence[Token]) -> list[NamedRow]:
    """Gives the named rows of the tables in parsed prose their anchors, and lists them."""
    found: list[NamedRow] = []
    taken: set[str] = set()
    rows: list[tuple[Token, list[Token]]] = []
    for token in tokens:
        if token.type == "tr_open":
            rows.append((token, []))
        elif token.type == "inline" and rows:
            rows[-1][1].append(token)
        elif token.type == "table_close":
            labels = [plain_text([cell]) for cell in rows[0][1]]
            cells = [
                [
                    Cell(label, plain_text([it]), bold_start([it]))
                    for label, it in zip(labels, row, strict=True)
                ]
                for _, row in rows[1:]
            ]
            for at, named in named_rows(owner, cells, taken).items():
                rows[at + 1][0].attrs["id"] = named.anchor
                found.append(named)
            rows = []
    return found
