"""All the sheets of one import, which are named together so that they can link to each other."""

import re
from collections.abc import Iterator
from functools import cached_property, partial

from rulewright.importing.ids import title_from
from rulewright.importing.lists import Lists
from rulewright.importing.nested.documents import SUFFIXES, Documents
from rulewright.importing.nested.library import Job, Library
from rulewright.importing.pages.targets import Target
from rulewright.importing.report import Refusal, Report, Spot
from rulewright.importing.sheets.collection import ROOMY_FILE
from rulewright.importing.sheets.columns import Typing, described
from rulewright.importing.sheets.delimited import read_delimited
from rulewright.importing.sheets.sheet import Sheet
from rulewright.importing.sheets.update import Update, downloaded_from
from rulewright.importing.sources import Source
from rulewright.importing.tables.grid import Beside, Cell, GridLine
from rulewright.importing.tables.judge import Plain, Rolled, judge
from rulewright.importing.wording import NAMES
from rulewright.importing.yaml_text import dump

_SAMPLE_ROWS = 2_000
_MOST_TABLE_CELLS = 50_000


class Shelf:
    def __init__(self, lists: Lists) -> None:
        self.report, self.lists = lists.report, lists
        self.collections = self.lists.collections
        self._sheets: list[tuple[Source, Sheet]] = []
        self._documents = Documents(lists.report, lists.dice)

    @cached_property
    def library(self) -> Library:
        """The JSON and YAML, once all of it has been read."""
        return Library(self._documents, self.lists)

    @property
    def has_rows(self) -> bool:
        return bool(self._sheets or self.library.documents)

    def read(self, source: Source) -> None:
        try:
            if source.suffix in SUFFIXES:
                self._documents.read(source)
            else:
                self._sheets += [(source, sheet) for sheet in self._read_sheets(source)]
        except Refusal as refusal:
            # A site's folder holds such files for many purposes.
            if source.asked_for or source.suffix not in (*SUFFIXES, ".txt"):
                raise
            if source.suffix == ".txt":
                self.report.note(Spot(source.name), f"left out: {refusal.cause}")
            else:
                line = f" (line {refusal.spot.line})" if isinstance(refusal.spot, Spot) else ""
                self.report.unread(source.name, f"{refusal.cause}{line}")

    def name(self) -> list[Job]:
        """Gives each its id, and returns what writes it."""
        jobs = [job for source, sheet in self._sheets for job in self._name_sheet(source, sheet)]
        return [*jobs, *self.library.name_all()]

    def _read_sheets(self, source: Source) -> list[Sheet]:
        if source.suffix.startswith(".xls"):
            from rulewright.importing.sheets.workbook import read_workbook  # Slow to import.

            sheets = read_workbook(source, self.report)
        else:
            sheets = read_delimited(source, self.report)
        if not (full := [sheet for sheet in sheets if sheet.rows]):
            raise Refusal(source.name, "there is no header with rows under it here")
        for sheet in (sheet for sheet in sheets if not sheet.rows):
            self.report.note(
                sheet.spot, f"this has no rows, and is kept in the introduction to '{full[0].name}'"
            )
            full[0].remarks += [*sheet.remarks, " ".join(sheet.headings)]
        for row in (row for sheet in full for row in sheet.rows[:_SAMPLE_ROWS]):
            self.lists.dice.read("\n".join(map(row.text, row.cells)), row.spot)
        return full

    def _name_sheet(self, source: Source, sheet: Sheet) -> Iterator[Job]:
        lists, typing = self.lists, self.lists.typing(source)
        if downloaded := downloaded_from(sheet, lists.destination):
            update = Update(sheet, downloaded, lists.destination, typing)
            yield lambda: self.report.made.append(
                f"{source.name}: collection '{downloaded.id}', {update.plan()}"
            )
            return
        # Links in its cells cannot be followed until everything has its id, so it is judged again then.
        trial = Typing(Report(), lambda text, _: text, lists.decimal, dice=lists.dice)
        if not (tables := [it for it in _judged(sheet, trial) if isinstance(it, Rolled)]):
            self.report.notes |= trial.report.notes
        elif any(len(dump(it.content).encode()) > ROOMY_FILE for it in tables):
            self.report.note(sheet.spot, "this table is too large to be rolled, and is made a collection")
        else:
            title = title_from(sheet.name)
            names = (
                [it.name or f"{title}: {it.subject}".rstrip(": ") for it in tables] if tables[1:] else [title]
            )
            ids = [lists.take("_table", name, source.path.parent.name) for name in names]
            lists.targets.add_file(source, Target(f"tables/{ids[0]}", names[0]))
            yield partial(self._write_tables, source, sheet, dict(zip(ids, names, strict=True)), typing)
            return
        yield partial(lists.write_collection, source, lists.name_collection(source, sheet), typing)

    def _write_tables(self, source: Source, sheet: Sheet, names: dict[str, str], typing: Typing) -> None:
        """Whatever is not rolled stands above the first."""
        pieces = _judged(sheet, typing)
        tables = [it for it in pieces if isinstance(it, Rolled)]
        said = [*sheet.remarks, *(_as_markdown(it) for it in pieces if isinstance(it, Plain))]
        for (table_id, name), table in zip(names.items(), tables, strict=True):
            said += [table.name] * (table.name not in ("", name))
            head, said = {"name": name, "text": typing.convert("\n\n".join(said), sheet.spot)}, []
            made = self.lists.write_table(table_id, head, table)
            self.report.made += [f"{source.name}: {made}", *described(table.content["columns"])]


def _judged(sheet: Sheet, typing: Typing) -> list[Rolled | Plain]:
    if len(sheet.rows) * len(sheet.headings) > _MOST_TABLE_CELLS or any(
        not isinstance(it, str) for row in sheet.rows for it in row.cells.values()
    ):
        return []
    titles = [sheet.titles.get(heading, heading) for heading in sheet.headings]
    if re.fullmatch(r"(?i)#|n[or]\.?|", titles[0]) and any(title.lower() in NAMES for title in titles):
        return []  # Its entries are only numbered.
    lines = [GridLine(sheet.spot, [Cell(title, title) for title in titles])]
    lines += [
        GridLine(
            row.spot, [Cell(row.text(it), row.text(it), row.letters.get(it, "")) for it in sheet.headings]
        )
        for row in sheet.rows
    ]
    return judge(
        lines,
        Beside([title_from(sheet.name)], before=" ".join(sheet.remarks), letter=typing.dice.letter),
        typing,
    )


def _as_markdown(table: Plain) -> str:
    rows = [[" ".join(cell.prose.split()).replace("|", "\\|") for cell in line.cells] for line in table.lines]
    rows.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
