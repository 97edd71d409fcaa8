"""What type each column is, and its cells as values of that type."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from dataclasses import field as declared
from itertools import islice, pairwise
from typing import Any

from rulecalc.language import read_dice
from rulecalc.model import label_from
from rulewright.importing.ids import NAME_LENGTH, Ids, short, with_capitals, words_of
from rulewright.importing.own_dice import JOINED, OwnDice
from rulewright.importing.report import Report
from rulewright.importing.sheets.machinery import is_book_keeping, says_nothing_new
from rulewright.importing.sheets.numbers import DecimalMark, Shown, marks_shown_by, read_shown
from rulewright.importing.sheets.object_rows import records_in
from rulewright.importing.sheets.sheet import NESTED, Converter, Reference, SheetRow, paragraphs
from rulewright.importing.wording import DESCRIPTIONS
from rulewright.importing.yaml_text import Numeral
from rulewright.loading.messages import quoted

Json = dict[str, Any]
Cells = list[tuple[SheetRow, str]]

TOGGLES = {"yes": True, "true": True, "✓": True, "✔": True, "no": False, "false": False}
BLANKS = ("-", "–", "—", "--")
_MARKUP = re.compile(r"\n|\*\*|\]\(|\[\[|</?[a-z][^<>]*>|(?<![\w*])([*_])[^\W\d][^*_]*\1(?!\w)|&#?\w+;|`.+`")
_LONGEST_TEXT = 120


@dataclass
class Typing:
    """Declares fields for columns, and reads their cells."""

    report: Report
    convert: Converter
    decimal: DecimalMark | None
    """What the user has said the decimal mark is."""
    is_prose_already: bool = False
    """The cells come from a page, where a backslash escapes."""
    is_from_a_program: bool = False
    """The cells come from JSON or YAML, which may say one thing both in prose and in parts."""
    dice: OwnDice = declared(default_factory=OwnDice)
    others: Mapping[str, Mapping[str, str]] = declared(default_factory=dict)
    """The entries that a cell may name: by collection, their ids by name and by id, in small letters."""
    owner: str = ""
    """The name of the collection that is being read."""

    def read(
        self, rows: list[SheetRow], headings: Iterable[str], ids: Ids, *, is_record: bool = False
    ) -> tuple[Json, list[Json]]:
        """The fields, and each row's values."""
        filled: dict[str, list[int]] = {heading: [] for heading in headings}
        for at, row in enumerate(rows):
            for heading in row.cells.keys() & filled.keys():
                filled[heading].append(at)
        fields: Json = {}
        repeats: dict[str, bool] = {}
        records: list[Json] = [{} for _ in rows]
        for heading, places in filled.items():
            label = label_of(heading)
            field, values = self._column(heading, [rows[at] for at in places])
            name = ids.take(label, f"own {label}")
            label = self._shown_label(heading, filled) if self.is_from_a_program else label
            fields[name] = field | ({} if label == label_from(name) else {"label": label})
            top = heading.partition(NESTED)[0]
            if self.is_from_a_program and top not in repeats:
                repeats[top] = says_nothing_new(top, rows, is_record=is_record)
            # An entry's short values are its stat block, whatever its text says.
            is_repeated = repeats.get(top) and (
                is_record or top == heading or field["type"] in ("prose", "records")
            )
            if is_repeated or is_book_keeping(heading, [rows[at] for at in places]):
                fields[name]["hidden"] = True
            for at, value in zip(places, values, strict=True):
                if value not in (None, "", []):
                    records[at][name] = value
        return fields, records

    def _shown_label(self, heading: str, headings: Iterable[str]) -> str:
        """The members of one object are "Speed: walk" and "Speed: swim", which a stat block joins."""
        top, _, inner = heading.partition(NESTED)
        parts = {it.split(NESTED)[1] for it in headings if it.startswith(top + NESTED)} - {"index", "url"}
        label = label_of(
            top.removesuffix("_details") if top.removesuffix("_details") in headings else heading
        )
        if len(parts) > 1 and inner:
            part = label_of(inner.removeprefix(f"{top}_") or inner).lower()
            label = label_of(top) + f": {part}" * (part not in ("type", "name", "value", "label"))
        return with_capitals(label)

    def _column(self, heading: str, rows: list[SheetRow]) -> tuple[Json, list[Any]]:
        cells = [row.cells[heading] for row in rows]
        if cells and all(isinstance(cell, str) and cell.startswith('[{"') for cell in cells):
            parsed = [records_in(row.text(heading), row.at(heading), self.report) for row in rows]
            cells = [*parsed] if all(parsed) else cells
        if any(isinstance(cell[0], SheetRow) for cell in cells):
            return self._records([_as_rows(row, cell) for row, cell in zip(rows, cells, strict=True)])
        lists = [
            [cell] if isinstance(cell, str) else [it for it in cell if isinstance(it, str)] for cell in cells
        ]
        if linked := self._links(heading, rows, lists):
            return linked
        if any(isinstance(cell, list) for cell in cells):
            is_short = all(len(it) <= NAME_LENGTH and "\n" not in it for each in lists for it in each)
            if is_short and heading.lower() not in DESCRIPTIONS:
                return {"type": "list"}, [list(map(str, each)) for each in lists]
        texts = [
            it if isinstance(it, str) else paragraphs(each) for it, each in zip(cells, lists, strict=True)
        ]
        return self._scalars(heading, list(zip(rows, texts, strict=True)))

    def _links(
        self, heading: str, rows: list[SheetRow], lists: list[list[str]]
    ) -> tuple[Json, list[Any]] | None:
        """Cells that all name entries of one collection. Ids of anything else become links in prose."""
        if any(isinstance(it, Reference) for each in lists for it in each):
            links = [
                [
                    it.target.link if isinstance(it, Reference) and it.target.kind == "entry" else ""
                    for it in each
                ]
                for each in lists
            ]
            if len(homes := {it.partition("/")[0] for each in links for it in each}) > 1 or "" in homes:
                said = (
                    ", ".join(it.as_markdown() if isinstance(it, Reference) else it for it in each)
                    for each in lists
                )
                return {"type": "prose"}, [
                    self.convert(text, row.at(heading)) for row, text in zip(rows, said, strict=True)
                ]
            of, ids = homes.pop(), [[it.partition("/")[2] for it in each] for each in links]
        elif named := self._named(heading, lists):
            of, ids = named
        else:
            return None
        is_single = all(isinstance(row.cells[heading], str) for row in rows) and all(
            len(each) == 1 for each in ids
        )
        field = {"type": "entry" if is_single else "list", "of": of} | (
            {"backlink": self.owner} if self.owner else {}
        )
        return field, [each[0] for each in ids] if is_single else ids

    def _named(self, heading: str, lists: list[list[str]]) -> tuple[str, list[list[str]]] | None:
        """A number or a lone word may match by chance, so its heading must name the collection too."""
        words = [it for it in words_of(heading) if len(it) > 2]
        found = []
        for of, known in self.others.items():
            ids: list[list[str]] = []
            for each in lists:
                names = [
                    name.strip()
                    for it in map(str.casefold, each)
                    for name in ([it] if it in known else re.split("[,;]", it))
                ]
                if not all(name in known for name in names):
                    break
                ids.append([known[name] for name in names])
            else:
                is_meant = any(word[:-1] in of for word in words)
                is_sure = len({it for each in ids for it in each}) > 1 and not any(
                    it[0].isdigit() or len(it) < 3 for each in lists for it in each
                )
                found += [(is_meant, of, ids)] * (is_meant or is_sure)
        best = [it for it in found if it[0]] or found
        return best[0][1:] if len(best) == 1 and lists else None

    def _records(self, groups: list[list[SheetRow]]) -> tuple[Json, list[Any]]:
        rows = [row for group in groups for row in group]
        headings = dict.fromkeys(heading for row in rows for heading in row.cells)
        # A record is led by its first field.
        ordered = sorted(headings, key=lambda heading: heading.rpartition(NESTED)[2].lower() != "name")
        ordered.sort(key=lambda heading: heading.lower() != "name")
        fields, records = self.read(rows, ordered, Ids("field", "_"), is_record=True)
        rest = iter(records)
        values = [[*filter(None, islice(rest, len(group)))] for group in groups]
        return {"type": "records", "fields": fields}, values

    def _scalars(self, heading: str, cells: Cells) -> tuple[Json, list[Any]]:
        given = [(row, text) for row, text in cells if text not in BLANKS]
        if given and (typed := self._toggles(given) or self._numbers(heading, given) or self._dice(given)):
            values = iter(typed[1])
            return typed[0], [None if text in BLANKS else next(values) for _, text in cells]
        is_prose = heading.lower() in DESCRIPTIONS or any(
            len(text) > _LONGEST_TEXT
            or _MARKUP.search(text)
            or (self.is_prose_already and re.search(r"[\\*_<]", text))
            for _, text in cells
        )
        if is_prose:
            return {"type": "prose"}, [self.convert(text, row.at(heading)) for row, text in cells]
        self._note_misfit(heading, given)
        return {"type": "text"}, [str(text) for _, text in cells]

    def _toggles(self, cells: Cells) -> tuple[Json, list[Any]] | None:
        if all(text.lower() in TOGGLES for _, text in cells):
            return {"type": "toggle"}, [TOGGLES[text.lower()] for _, text in cells]
        return None

    def _dice(self, cells: Cells) -> tuple[Json, list[Any]] | None:
        written: dict[str, str] = {}
        for _, text in cells:
            if text not in written and not written.setdefault(text, self._notation(text)):
                return None
        has_dice = any(read_dice(it).terms for it in written.values())
        return ({"type": "dice"}, [written[text] for _, text in cells]) if has_dice else None

    def _notation(self, text: str) -> str:
        return self.dice.notation(text) if re.search(r"[\d%]", text) else ""

    def _numbers(self, heading: str, cells: Cells) -> tuple[Json, list[Any]] | None:
        numbers: list[Shown] = []
        for _, text in cells:
            if not (shown := read_shown(text)):
                return None
            numbers.append(shown)
        dressed = {(it.prefix, it.unit) for it in numbers if it.prefix or it.unit or it.digits != "0"}
        if len(dressed) > 1 or not (mark := self._decimal_mark(heading, cells, numbers)):
            return None
        read = {it: it.value(mark) for it in set(numbers)}
        values = [read[it] for it in numbers]
        prefix, unit = dressed.pop() if dressed else ("", "")
        places = {it.places(mark) for it in read}
        is_padded = any(it.exact and it.digits.endswith("0") for it in read)
        field = {
            "type": "integer" if all(isinstance(value, int) for value in values) else "number",
            "prefix": prefix,
            "unit": unit,
            "signed": any(it.sign == "+" for it in numbers)
            and all(it.sign or it.digits == "0" for it in numbers),
            "fractions": any(it.is_fraction for it in numbers) or _are_eighths(values),
            "decimals": max(places) if len(places) == 1 and (max(places) > 1 or is_padded) else 0,
        }
        is_year = re.search(r"\b(year|id)\b", heading, re.I)
        return {key: it for key, it in field.items() if it} | ({"grouping": False} if is_year else {}), values

    def _decimal_mark(self, heading: str, cells: Cells, numbers: list[Shown]) -> DecimalMark | None:
        shown = marks_shown_by(numbers)
        doubtful = next((at for at, it in enumerate(numbers) if it.is_ambiguous), None)
        if len(shown) > 1:
            row, text = next(cell for cell, it in zip(cells, numbers, strict=True) if it.marks == (",",))
            cause = f"{quoted(text)} has a decimal comma, and others a point, so the column is kept as text"
            self.report.note(row.at(heading), cause)
            return None
        if doubtful is None or self.decimal:
            return self.decimal or "."
        (row, text), number = cells[doubtful], numbers[doubtful]
        if shown:
            mark = shown.pop()
            cause = (
                f"{quoted(text)} is read as {number.value(mark)}, going by the other numbers in its column"
            )
            self.report.note(row.at(heading), cause)
            return mark
        either = f"{number.value('.')} (--decimal point) or {number.value(',')} (--decimal comma)"
        cause = f"{quoted(text)} is ambiguous: it may be {either}. Until you say which, the column is text"
        self.report.note(row.at(heading), cause)
        return None

    def _note_misfit(self, heading: str, cells: Cells) -> None:
        """A few odd cells keep a column of figures from sorting as one."""
        texts = {text for _, text in cells}
        numbers = {text: shown for text in texts if (shown := read_shown(text))}
        if len({it.unit for it in numbers.values()}) > 2:
            return  # Such as "+1 Might" and "+1 Wits", which would not sort as one anyway.
        figures = {it for it in texts if it in numbers or self._notation(it) or JOINED.fullmatch(it)}
        odd = [(row, text) for row, text in cells if text not in figures]
        if odd and 3 * len(odd) <= len(cells) and self.owner:
            row, text = odd[0]
            cause = f"{quoted(text)} is not a number or dice, so its whole column is kept as text"
            self.report.note(row.at(heading), cause)


def _are_eighths(values: list[int | Numeral]) -> bool:
    """Nobody writes 0.125 beside 0.25 and 0.5 but a program that has no fractions."""
    parts = {it for it in values if isinstance(it, str)}
    return "0.125" in parts and parts <= {"0.125", "0.25", "0.5", "0.75"}


def _as_rows(row: SheetRow, cell: str | list[str] | list[SheetRow]) -> list[SheetRow]:
    members = [cell] if isinstance(cell, str) else cell
    return [it if isinstance(it, SheetRow) else SheetRow(row.spot, {"value": it}) for it in members]


def label_of(heading: str) -> str:
    """`hitPoints` is "Hit points", and `walk` within `speed` is "Speed walk"."""
    parts = heading.split(NESTED)
    if len(parts) > 1 and parts[-1] == "name":
        parts.pop()
    # `dc_value` within `dc` says so already.
    parts = [it for it, inner in pairwise([*parts, ""]) if not inner.startswith(f"{it}_")]
    words = " ".join(
        re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda it: f" {it[0].lower()}", part) for part in parts
    )
    words = words.replace("_", " ").strip() or heading
    return short(words[0].upper() + words[1:])


def described(fields: Json, indent: str = "  ") -> Iterator[str]:
    """Lines for the report."""
    for name, field in fields.items():
        styles = [f"{key} '{field[key]}'" for key in ("prefix", "unit") if key in field]
        styles += [f"of '{field['of']}'"] if "of" in field else []
        styles += [key for key in ("signed", "fractions", "hidden") if key in field]
        yield f"{indent}{name}: {', '.join([field['type'], *styles])}"
        if "hidden" not in field:
            yield from described(field.get("fields", {}), f"{indent}  ")
