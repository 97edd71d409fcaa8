"""CSV and TSV."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice, pairwise

from rulewright.importing.report import Refusal, Report, Spot
from rulewright.importing.sheets.grid import SheetLine, refuse_past_cells, sheet_from
from rulewright.importing.sheets.sheet import Sheet
from rulewright.importing.sources import Source
from rulewright.importing.text import read_text
from rulewright.loading import limits
from rulewright.spreadsheet import without_text_mark

_SAMPLE_ROWS = 50
_EXCEL_TEXT = re.compile(r'="([^"]*)"')


def read_delimited(source: Source, report: Report) -> list[Sheet]:
    csv.field_size_limit(limits.IMPORT_BYTES)
    text = read_text(source.path, source.name, report)
    stated = re.match(r'"?sep=(.)"?\W*?\n', text)
    delimiter = (
        stated[1]
        if stated
        else "\t"
        if source.suffix == ".txt" and "\t" in text
        else _delimiter(text, "," if source.suffix == ".csv" else "\t")
    )
    text = text[stated.end() - 1 :] if stated else text
    try:
        lines = _lines(text, delimiter, source.name, quoted=True)
    except Refusal:
        if delimiter != "\t":
            raise
        lines = _lines(text, delimiter, source.name, quoted=False)  # TSV need not know of quotes.
    if source.suffix == ".txt" and not _is_a_grid(lines):
        raise Refusal(source.name, "this is not rows of cells; if it is a page, end its name in .md")
    sheet = sheet_from(source.path.stem, Spot(source.name), lines, report)
    if delimiter == ",":
        _refuse_cut_numbers([line for line in lines if line.cells and line.spot.line >= sheet.spot.line])
    return [sheet]


def _is_a_grid(lines: list[SheetLine]) -> bool:
    widths = Counter(max(line.cells) for line in lines if line.cells)
    return any(last and 2 * count > widths.total() and count > 1 for last, count in widths.items())


def _delimiter(text: str, usual: str) -> str:
    """The one that cuts most rows into the same number of cells. `csv.Sniffer` is misled by a title."""

    def fit(delimiter: str) -> tuple[float, int]:
        widths: Counter[int] = Counter()
        with suppress(csv.Error):
            rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
            widths.update(map(len, islice(filter(None, rows), _SAMPLE_ROWS)))
        total = widths.total()
        cut = total - widths.pop(1, 0)
        if not cut or (delimiter != usual and 2 * cut < total):
            return 0, 0
        # Rows may stop short of the header, so the rows that it cuts at all count too.
        width, alike = widths.most_common(1)[0]
        return (cut + alike) / total, width

    return max(dict.fromkeys((usual, "\t", ";", ",", "|")), key=fit)


def _lines(text: str, delimiter: str, name: str, *, quoted: bool) -> list[SheetLine]:
    if quoted:  # Spaces after a closing quote are harmless, but a strict reader refuses them.
        text = re.sub(r'(?<=[^"\n]") +$', "", text, flags=re.M)
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    lines, start, count = [], 1, 0
    try:
        for number, row in enumerate(reader, 1):
            refuse_past_cells(count := count + (len(row) or 1), name)
            cells = {column: _cell(words) for column, cell in enumerate(row) if (words := cell.strip())}
            lines.append(SheetLine(Spot(name, start, f"row {number}"), cells))
            start = reader.line_num + 1
    except csv.Error:
        cause = (
            'a quote in this row is not closed at the end of its cell; inside quotes, write "" for a quote'
        )
        raise Refusal(Spot(name, start), cause) from None
    return lines


def _cell(text: str) -> str:
    found = text[0] == "=" and _EXCEL_TEXT.fullmatch(text)
    return found[1] if found else without_text_mark(text)


def _refuse_cut_numbers(lines: list[SheetLine]) -> None:
    """An unquoted 1,200 would move every later figure into the wrong column."""
    for line in lines[1:]:
        if max(line.cells) > max(lines[0].cells):
            for pair in map(",".join, pairwise(line.cells.values())):
                if re.fullmatch(r"\D{0,3}\d{1,3},\d{3}(?!\d).{0,9}", pair):
                    cause = (
                        f"this row has more cells than the header; if {pair} is one cell, put it in quotes"
                    )
                    raise Refusal(line.spot, cause)
