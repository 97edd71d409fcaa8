"""Columns that a reader need not see: a program's own, and those that only repeat the prose beside them."""

import re
from collections.abc import Iterator

from rulewright.importing.sheets.objects import is_address, is_code
from rulewright.importing.sheets.sheet import NESTED, Reference, SheetRow
from rulewright.importing.wording import DESCRIPTIONS, NAMES

_BOOK_KEEPING = ("index", "slug", "url", "_id")
_WORD = re.compile(r"\d*d\d+|[^\W_]+")
_SENTENCE = 60
"""In letters."""


def is_book_keeping(heading: str, rows: list[SheetRow]) -> bool:
    """An API's own keys and paths are kept, but mean nothing to a reader."""
    texts = [it for row in rows for it in _texts(row.cells[heading])]
    if (key := heading.rpartition(NESTED)[2]) in _BOOK_KEEPING:
        return key == "_id" or all(re.fullmatch(r"[a-z0-9/_-]+", it) for it in texts)
    return bool(texts) and all(is_address(it) and it.islower() and it[0] == "/" for it in texts)


def _texts(cell: str | list[str] | list[SheetRow]) -> list[str]:
    return [cell] if isinstance(cell, str) else [it if isinstance(it, str) else "?" for it in cell]


def _leaves(row: SheetRow, top: str = "") -> Iterator[tuple[str, str]]:
    """Each single value under a key of the row, at any depth, with its own key."""
    for heading, cell in row.cells.items():
        if not top or heading.partition(NESTED)[0] == top:
            for it in [cell] if isinstance(cell, str) else cell:
                yield from [(heading.rpartition(NESTED)[2], it)] if isinstance(it, str) else _leaves(it)


def prose_heading(row: SheetRow) -> str:
    return next((it for it in row.cells if it.lower() in DESCRIPTIONS and row.text(it)), "")


def references_in(row: SheetRow) -> list[Reference]:
    return [it for _, it in _leaves(row) if isinstance(it, Reference)]


def says_nothing_new(top: str, rows: list[SheetRow], *, is_record: bool) -> bool:
    """Of one key of some objects. An entry's short values are its stat block, so they always show."""
    if top.lower() in (*NAMES, *DESCRIPTIONS):
        return False
    leaves = [(row, key, text) for row in rows for key, text in _leaves(row, top)]
    if (
        len(leaves) > 4
        and top.endswith("type")
        and len({it for _, _, it in leaves}) == 1
        and leaves[0][2].islower()
    ):
        return True
    repeated = total = 0
    is_wordy = any(len(text) > _SENTENCE for _, _, text in leaves)
    if (
        is_record
        and leaves
        and all(
            text in {it.partition(NESTED)[0] for it in row.cells} or is_code(text) for row, _, text in leaves
        )
    ):
        return True  # It tells a program which other key to read.
    if not (is_record or is_wordy):
        return False
    for row in rows:
        prose = row.text(prose_heading(row)).lower()
        words = set(_WORD.findall(prose))
        for key, text in _leaves(row, top):
            if key.endswith("type") or key in _BOOK_KEEPING or is_code(text) or is_address(text):
                continue
            for word in _WORD.findall(text.lower()):
                total += len(word)
                repeated += len(word) * (
                    word in words or (word.isalpha() and len(word) > 2 and word in prose)
                )
    return total > 0 and repeated >= total * (0.5 if is_record else 0.8)
