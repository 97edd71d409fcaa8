"""Cells as a spreadsheet lays them out, and finding the header and rows among them."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from rulewright.importing.ranges import die_in, is_key, is_only_a_roll
from rulewright.importing.report import Refusal, Report, Spot
from rulewright.importing.sheets.dates import mend_dates
from rulewright.importing.sheets.numbers import read_shown
from rulewright.importing.sheets.sheet import Sheet, SheetRow, distinct
from rulewright.importing.wording import NAMES
from rulewright.loading import limits
from rulewright.loading.messages import quoted

_HEADER_WITHIN = 20
_SAMPLE_ROWS = 200
_LONGEST_HEADING = 80


class SheetLine(NamedTuple):
    spot: Spot
    """Its `cell` ends in "row 3"."""
    cells: dict[int, str]
    """Those that are filled, by column from 0."""
    spans: Mapping[int, int] = {}
    """The last column of each cell that is merged across."""


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def refuse_past_cells(count: int, name: str) -> None:
    if count > limits.IMPORT_CELLS:
        raise Refusal(name, f"this file is over the limit of {limits.IMPORT_CELLS:,} cells; split it up")


def sheet_from(name: str, spot: Spot, lines: list[SheetLine], report: Report) -> Sheet:
    lines = [line for line in lines if line.cells]
    if not lines:
        return Sheet(name, spot, [], [])
    at = _header_at(lines[:_HEADER_WITHIN])
    if at and lines[at - 1].spans and _groups(lines[at - 1], lines[at]):
        at -= 1
    above, header, body = lines[:at], lines[at], lines[at + 1 :]
    if len(body) > 1 and _groups(header, body[0]):
        header, body = _joined(header, body[0]), body[1:]
    elif body and _is_an_entry(name, header, body[:_SAMPLE_ROWS], report):
        report.note(header.spot, "there seems to be no header, so this row is the first entry; add a header")
        header, body = SheetLine(header.spot, {}), lines[at:]
    remarks = [" ".join(line.cells.values()) for line in above]
    for line, words in zip(above, remarks, strict=True):
        report.note(line.spot, f"{quoted(words)} stands above the header, and is kept as the introduction")

    body = [line for line in body if line.cells != header.cells]
    columns = sorted({*header.cells, *(column for line in body for column in line.cells)})
    written = [" ".join(header.cells.get(column, "").split()) for column in columns]
    for column in (column for column in columns[1:] if header.cells and column not in header.cells):
        _note_unheaded(column, header, body, report)
    titles = distinct(
        [it or f"Column {letter_of(column)}" for column, it in zip(columns, written, strict=True)]
    )
    headings = dict(zip(columns, titles, strict=True))
    letters = {heading: letter_of(column) for column, heading in headings.items()}
    rows = [
        SheetRow(line.spot, {headings[column]: cell for column, cell in line.cells.items()}, letters)
        for line in body
    ]
    changed = {title: it for title, it in zip(titles, written, strict=True) if title != it}
    sheet = Sheet(name, header.spot, titles, rows, remarks, changed)
    mend_dates(sheet, report)
    return sheet


def _leads_a_header(cell: str) -> bool:
    return cell.lower() in ("id", *NAMES)


def _header_at(lines: list[SheetLine]) -> int:
    """Titles and notes above a table fill fewer cells than its header does."""
    counts = Counter(len(line.cells) for line in lines)
    usual = max(counts, key=lambda count: (count > 1, counts[count], count))
    wide = next(at for at, line in enumerate(lines) if 4 * len(line.cells) >= 3 * usual)
    for at, line in enumerate(lines[: wide + 4]):
        cells = list(line.cells.values())
        is_named = any(map(_leads_a_header, cells)) or die_in(cells[0])
        if is_named and len(cells) >= min(2, usual) and (at <= wide or _leads_a_header(cells[0])):
            return at
    # The corner above the names may be empty.
    above = lines[wide - 1]
    has_no_corner = wide and not above.spans and [*above.cells] == [*lines[wide].cells][1:]
    return wide - 1 if has_no_corner and any(map(_is_figure, lines[wide].cells.values())) else wide


def _groups(upper: SheetLine, lower: SheetLine) -> bool:
    """The two are one header: a cell of the upper stands over several of the lower."""
    first = min(*upper.cells, *lower.cells)
    if first in upper.cells and lower.cells.get(first, upper.cells[first]) != upper.cells[first]:
        return False
    if upper.spans:
        return any(column in lower.cells and last in lower.cells for column, last in upper.spans.items())
    is_under = any(
        at in upper.cells and at + 1 in lower.cells.keys() - upper.cells.keys() for at in lower.cells
    )
    return is_under and not any(map(_is_figure, lower.cells.values()))


def _joined(upper: SheetLine, lower: SheetLine) -> SheetLine:
    cells, group, last = {}, "", -1
    for column in sorted({*upper.cells, *lower.cells}):
        if column in upper.cells:
            group = upper.cells[column]
            last = upper.spans.get(column, column) if upper.spans else max(lower.cells)
        words = (group * (column <= last or column in upper.cells), lower.cells.get(column))
        cells[column] = ": ".join(dict.fromkeys(filter(None, words)))
    return SheetLine(upper.spot, cells)


def _is_figure(cell: str) -> bool:
    return bool(is_key(cell) or read_shown(cell) or (die_in(cell) and is_only_a_roll(cell)))


def _is_an_entry(name: str, first: SheetLine, body: list[SheetLine], report: Report) -> bool:
    """The first row is like those under it. If nothing shows that either way, it is a header, with a note."""
    cells = list(first.cells.values())
    if any(map(_leads_a_header, cells)) or is_only_a_roll(cells[0]):
        return False
    if any(it.lower()[:-1] in name.lower() and len(it) > 2 for it in cells[:1]):
        return False  # "Spell" or "Spells", in a file of spells.
    alike, unlike = [], 0
    for column, cell in first.cells.items():
        under = [line.cells[column] for line in body if column in line.cells]
        if 2 * sum(map(_is_figure, under)) <= len(under):
            alike += [cell] * (
                len(cell) > _LONGEST_HEADING
                or (cell in under and first.cells not in (it.cells for it in body))
            )
        elif _is_figure(cell) and not (column == min(first.cells) and die_in(cell)):
            alike.append(cell)
        else:
            unlike += 1
    counts_up = len(alike) > 1 and all(
        a.isdecimal() and b.isdecimal() and int(b) == int(a) + 1 for a, b in pairwise(alike)
    )
    if all(map(is_key, cells)) and len(cells) > 1:
        return False  # Ranges across the top.
    if (len(alike) > unlike and not counts_up) or all(len(line.cells) == 1 for line in (first, *body)):
        return True
    if len(alike) >= unlike:
        report.note(first.spot, "this row is taken as the header; if it is an entry, put a header above it")
    return False


def _note_unheaded(column: int, header: SheetLine, body: list[SheetLine], report: Report) -> None:
    line = next(line for line in body if column in line.cells)
    spot = SheetRow(line.spot, {}, {"": letter_of(column)}).at("")
    cause = f"{quoted(line.cells[column])} is in a column that has no heading; give it one"
    if column > max(header.cells):
        cause += ", and see that no cell to its left was cut in two"
    report.note(spot, cause)
