"""An xlsx workbook, each cell as the spreadsheet shows it."""

import datetime
import re
import warnings
import zipfile
from collections import defaultdict
from decimal import Decimal

from openpyxl import load_workbook
from openpyxl.cell import Cell, MergedCell
from openpyxl.utils import range_boundaries
from openpyxl.worksheet.worksheet import Worksheet
from xlfmt import format_value  # type: ignore[import-untyped]

from rulewright.importing.ranges import is_range
from rulewright.importing.report import Refusal, Report, Spot
from rulewright.importing.sheets.grid import SheetLine, letter_of, refuse_past_cells, sheet_from
from rulewright.importing.sheets.sheet import Sheet
from rulewright.importing.sources import Source, limit_on_bytes
from rulewright.importing.text import clean
from rulewright.importing.yaml_text import Numeral
from rulewright.loading import limits
from rulewright.loading.messages import quoted

_CELL = re.compile(rb"<(?:\w+:)?(?:c|row|si)[\s>/]")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_SPAN = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?ref\s*=\s*["']([^"']*)""")
_UNNAMED_TAB = re.compile(r"(sheet|tabelle|feuil|hoja|foglio|blad|planilha|лист) ?\d*", re.I)
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_DAY = datetime.timedelta(days=1)
_GENERAL = ("general", "@", "standard")


def read_workbook(source: Source, report: Report) -> list[Sheet]:
    try:
        has_formulas = _survey(source)
        with warnings.catch_warnings(action="ignore"):  # They are about features that hold no cells.
            book = load_workbook(source.path, data_only=True, keep_links=False)
            written = load_workbook(source.path, keep_links=False) if has_formulas else book
    except (Refusal, PermissionError):
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise.
        cause = "this is not an xlsx workbook, or is damaged or has a password; save it again as xlsx"
        raise Refusal(source.name, cause) from None
    sheets = []
    for tab in book.worksheets:
        spot = Spot(source.name, 0, f"sheet {quoted(tab.title)}")
        if tab.sheet_state != "visible" and report.hides(spot, "a hidden sheet"):
            continue
        lines, notes = _lines(tab, written[tab.title], spot, report)
        if any(line.cells for line in lines):
            sheets.append(sheet_from(clean(tab.title), spot, lines, report))
            sheets[-1].remarks += notes
    for sheet in sheets:
        if sum(bool(each.rows) for each in sheets) == 1 and sheet.rows:
            sheet.name = source.path.stem
        elif _UNNAMED_TAB.fullmatch(sheet.name):
            sheet.name = f"{source.path.stem} {sheet.name}"
    return sheets


def _survey(source: Source) -> bool:
    """Refuses what is too large before it is parsed, and says whether there are formulas."""
    with zipfile.ZipFile(source.path) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.IMPORT_BYTES:
            raise Refusal(source.name, f"unpacked, this workbook is over {limit_on_bytes()}")
        cells, has_formulas = 0, False
        for part in archive.infolist():
            with archive.open(part) as stream:
                content = stream.read(part.file_size).replace(b"\0", b"")
            if b"<!ENTITY" in content and not part.filename.endswith(".svg"):
                raise ValueError("No spreadsheet writes entities, which can multiply themselves")
            spanned = sum(_area(span.decode()) for span in _SPAN.findall(content))
            cells += len(_CELL.findall(content)) * (b"sheetData" in content) + spanned
            refuse_past_cells(cells, source.name)
            has_formulas = has_formulas or bool(_FORMULA.search(content))
    return has_formulas


def _area(span: str) -> int:
    left, top, right, bottom = range_boundaries(span)
    return ((right or 2**14) - (left or 1) + 1) * ((bottom or 2**20) - (top or 1) + 1)


def _lines(
    tab: Worksheet, written: Worksheet, spot: Spot, report: Report
) -> tuple[list[SheetLine], list[str]]:
    """What the sheet shows, and the links and notes that are to be kept."""
    hidden_rows = {at for at, it in tab.row_dimensions.items() if it.hidden or it.height == 0}
    # One record may stand for a run of columns.
    hidden_columns = {
        at
        for it in tab.column_dimensions.values()
        if it.hidden or (it.width or 1) < 0.5
        for at in range(it.min or 1, min(it.max or 1, 2**14) + 1)
    }

    def within(place: str) -> Spot:
        return spot._replace(cell=f"{spot.cell}, {place}")

    def is_hidden(row: int, column: int) -> bool:
        if row in hidden_rows:
            return report.hides(within(f"row {row}"), "a hidden row")
        return column in hidden_columns and report.hides(
            within(f"column {letter_of(column - 1)}"), "a hidden column"
        )

    rows: dict[int, dict[int, str]] = defaultdict(dict)
    notes = []
    # `iter_rows` would make every cell up to the last one that was ever given a colour.
    cells: dict[tuple[int, int], Cell | MergedCell] = tab._cells
    for (row, column), cell in sorted(cells.items()):
        formula = cell.value is None and cell.data_type != "str" and written.cell(row, column).value
        if (cell.value is None and not formula and not cell.comment) or is_hidden(row, column):
            continue
        place = within(f"cell {cell.coordinate}")
        text, cause = _shown(cell, cell.number_format)
        if formula:
            text = clean(str(getattr(formula, "text", formula)))
            cause = (
                "this formula has no saved result, and is kept as text; save the workbook in a spreadsheet"
            )
        elif not text and cell.value and (bare := _shown(cell, "General")[0]):
            text = "" if report.hides(place, "a cell whose format hides it") else bare
        if cause and text:
            report.note(place, cause)
        if text:
            rows[row][column - 1] = text
        if cell.comment and not report.hides(place, "a note on a cell"):
            notes.append(clean(f"{text}: {cell.comment.text}"))
        if text and cell.hyperlink and cell.hyperlink.target not in (None, text):
            notes.append(clean(f"{text}: {cell.hyperlink.target}"))
            report.note(place, "its link is kept in the introduction")
    spans: dict[int, dict[int, int]] = defaultdict(dict)
    for merged in tab.merged_cells.ranges:
        top, left = merged.min_row, merged.min_col
        if merged.max_col > left:
            spans[top][left - 1] = merged.max_col - 1
        # A cell merged downwards speaks for each of its rows.
        first = tab.cell(top, left)
        if left not in hidden_columns and (text := _shown(first, first.number_format)[0]):
            for row in filter(rows.__contains__, range(top + 1, merged.max_row + 1)):
                rows[row] = dict(sorted({**rows[row], left - 1: text}.items()))
    return [SheetLine(within(f"row {row}"), it, spans[row]) for row, it in rows.items()], notes


def _shown(cell: Cell | MergedCell, style: str) -> tuple[str, str]:
    """The text, and what to report of it."""
    value = cell.value
    if value is None or isinstance(value, bool):
        return {None: "", True: "yes", False: "no"}[value], ""
    if isinstance(value, str):
        value = clean(_ESCAPE.sub(lambda found: chr(int(found[1], 16)), value)).strip()
        if cell.data_type == "e":
            return value, f"this cell shows the error {value}, which is kept as text"
    is_date, is_number = isinstance(value, datetime.date), isinstance(value, int | float)
    # A spreadsheet keeps 15 digits, and any more are the noise of binary arithmetic.
    text = f"{Decimal(f'{value:.15g}'):f}" if is_number else str(value).removesuffix(" 00:00:00" * is_date)
    # How this format shows a date depends on the reader's computer.
    if style.lower() not in (*_GENERAL, "mm-dd-yy"):
        try:
            text = clean(
                format_value(value / _DAY if isinstance(value, datetime.timedelta) else value, style)
            )
        except (ArithmeticError, TypeError, ValueError):
            return text, f"the format {quoted(style)} cannot be followed, so the cell's own value is kept"
    if is_number:
        is_lost = bool(value) and re.search("0", text) and not re.search("[1-9]", text)
        cause = f"this is read as the sheet shows it, {quoted(text)}, though the cell holds more than nothing"
        return Numeral(_as_typed(" ".join(text.split()), value)), cause if is_lost else ""
    if isinstance(value, datetime.date) and not is_range(text):
        meant = f"{value.month}/{value.day} or {value.day}-{value.month}"
        return text, f"this is the date {text}; if {meant} was typed, make the cell text and retype it"
    return text.strip(), ""


def _as_typed(shown: str, value: object) -> str:
    """An accountant's brackets are a minus sign."""
    found = re.fullmatch(r"([^\d(]*)\((.*\d.*)\)", shown)
    return f"-{found[1]}{found[2]}" if found and str(value).startswith("-") else shown
