"""How a table fits a phone, going by how much its columns hold."""

from collections.abc import Sequence
from dataclasses import dataclass

from markdown_it.token import Token

from rulewright.site.plain_text import plain_text

# In characters.
_SHORT_CELL = 18
_LONG_CELL = 45
_PARAGRAPH = 90
_MOST_STACKED_COLUMNS = 5


@dataclass(frozen=True)
class TableLayout:
    wide: frozenset[int]
    """The columns that are given room, even if the table must then scroll."""
    is_stacked: bool
    """Whether its one wide column goes under the others."""
    attributes: dict[str, str]


def table_layout(longest: Sequence[int]) -> TableLayout:
    """From the length of each column's longest cell."""
    wide = frozenset(at for at, length in enumerate(longest) if length > _LONG_CELL)
    is_stacked = len(wide) == 1 and 2 < len(longest) <= _MOST_STACKED_COLUMNS and max(longest) > _PARAGRAPH
    if is_stacked and 0 not in wide:
        style = f"--rw-narrow: {len(longest) - 2}"
        return TableLayout(wide, True, {"class": "rw-table rw-stacked", "style": style})
    is_keyed = len(longest) > 3 and longest[0] <= _SHORT_CELL
    return TableLayout(wide, False, {"class": "rw-table rw-keyed" if is_keyed else "rw-table"})


def lay_out_tables(tokens: Sequence[Token]) -> None:
    """Marks the tables in parsed prose."""
    rows: list[list[tuple[Token, int]]] = []
    opened: dict[str, Token] = {}
    for at, token in enumerate(tokens):
        opened[token.type] = token
        if token.type == "tr_open":
            rows.append([])
        elif token.type in ("th_open", "td_open"):
            rows[-1].append((token, len(plain_text(tokens[at + 1 : at + 2]))))
        elif token.type == "table_close":
            layout = table_layout([max(length for _, length in column) for column in zip(*rows, strict=True)])
            opened["table_open"].attrs.update(layout.attributes)
            for cell, _ in (row[column] for row in rows for column in layout.wide):
                cell.attrs["class"] = "rw-wide"
            if len(rows) > 1 and not any(length for _, length in rows[0]):
                opened["thead_open"].attrs["hidden"] = ""
            rows = []
