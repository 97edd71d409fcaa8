"""A sheet as a collection: a row is an entry, and a column a field."""

import re
from collections.abc import Iterator

from rulecalc.model import namesakes
from rulewright.facets import Facet, by_use
from rulewright.importing.ids import Ids, short, slug
from rulewright.importing.ids import title_from as title_from
from rulewright.importing.ranges import is_key
from rulewright.importing.report import Report
from rulewright.importing.sheets.columns import Json, Typing
from rulewright.importing.sheets.numbers import read_shown
from rulewright.importing.sheets.sheet import Sheet, SheetRow, paragraphs
from rulewright.importing.wording import DESCRIPTIONS, NAMES
from rulewright.importing.yaml_text import dump
from rulewright.loading import limits
from rulewright.loading.folder import DEVICES
from rulewright.loading.messages import quoted
from rulewright.spreadsheet import LIST_SEPARATOR

ENTRY_KEYS = (
    "name",
    "abbreviation",
    "aliases",
    "was",
    "summary",
    "text",
    "named_only",
    "numbers",
    "rests_on",
)
NOT_FIELDS = (*ENTRY_KEYS, "id", "custom")
ROOMY_FILE = limits.FILE_BYTES * 4 // 5
"""A file that is written leaves room to be edited."""
_ID = re.compile(r"[a-z][a-z0-9_-]{0,63}")
_MOST_FIELDS_IN_A_ROW = 8
_LONGEST_TEXT_IN_A_ROW = 300
_MOST_COLUMNS = 6
_WIDEST_COLUMN = 40


class NewCollection:
    """Its entries are named at once, so that prose can link to them before any is converted."""

    def __init__(self, sheet: Sheet, collection_id: str, report: Report) -> None:
        self.sheet, self.id, self._report = sheet, collection_id, report
        self._free = dict.fromkeys(sheet.headings)
        self.singular = sheet.singular or singular_of(sheet.title)
        ids = self._own_ids()
        self._name = self._name_heading()
        names = [self._name_of(row) for row in sheet.rows]
        noun = re.sub("^[^a-z]*", "", slug(self.singular)).partition("-")[0][:20] or "entry"
        made = Ids(noun, "_")
        self.names = dict(zip(ids or map(made.take, names), names, strict=True))
        rows = dict(zip(self.names, sheet.rows, strict=True))
        for first, *others in namesakes(self.names):
            for other in others:
                cause = (
                    f"{quoted(self.names[first])} is the name of an earlier entry too; this one is '{other}'"
                )
                report.note(rows[other].at(self._name), cause)

    def _claim(self, *wanted: str) -> str:
        """The first column with one of these headings that holds only words."""
        for heading in (it for name in wanted for it in self._free if it.lower() == name):
            if not any(isinstance(row.cells.get(heading, " ")[0], SheetRow) for row in self.sheet.rows):
                del self._free[heading]
                return heading
        return ""

    def _own_ids(self) -> list[str]:
        for heading in (it for it in self._free if it.lower() in ("id", "index", "slug")):
            cells = [row.text(heading) for row in self.sheet.rows]
            ids = [cell.replace("-", "_") for cell in cells]
            if len(self._free) > 1 and all(map(_ID.fullmatch, cells)) and len(set(ids)) == len(ids):
                del self._free[heading]
                return ids
        return []

    def _name_heading(self) -> str:
        singular = self.singular.lower()
        if heading := self._claim(*NAMES, singular, f"{singular} name", f"{singular}_name"):
            return heading
        rows = self.sheet.rows

        def names_well(heading: str) -> bool:
            texts = {text for row in rows if (text := row.text(heading)) and not is_key(text)}
            texts = {text for text in texts if not read_shown(text)}
            return 5 * len(texts) >= 4 * len(rows) and all(len(text) <= 80 for text in texts)

        worded = [it for it in self._free if all(isinstance(row.cells.get(it, ""), str) for row in rows)]
        if heading := next(filter(names_well, worded), "") or next(iter(worded), ""):
            del self._free[heading]
            self.singular = title_from(self.sheet.titles.get(heading, heading) or self.singular)
        return heading

    def _name_of(self, row: SheetRow) -> str:
        if not (words := row.words(self._name)):
            self._report.note(row.spot, "this entry has no name, and is called 'Unnamed'")
        elif words.lower() in ("total", "totals", "sum"):
            self._report.note(row.spot, f"{quoted(words)} looks like a row of totals, but is made an entry")
        elif len(row.cells) == 1 and len(self.sheet.headings) > 2:
            self._report.note(row.spot, f"{quoted(words)} has nothing else in its row, but is made an entry")
        return short(words) or "Unnamed"

    def content(self, typing: Typing) -> Json:
        rows = self.sheet.rows
        text, summary = self._claim(*DESCRIPTIONS), self._claim("summary")
        abbreviation, aliases = self._claim("abbreviation"), self._claim("aliases")
        fields, records = typing.read(rows, self._free, Ids("field", "_", NOT_FIELDS))
        entries: Json = {}
        for (entry_id, name), row, record in zip(self.names.items(), rows, records, strict=True):
            whole = row.words(self._name)
            said = [whole] * (" ".join(whole.split()) not in (name, "")) + [row.words(text)]
            others = re.split(f"[{LIST_SEPARATOR}\n]", row.words(aliases))
            entry = {
                "name": name,
                "abbreviation": short(row.words(abbreviation)),
                "aliases": [short(alias) for alias in others if alias.strip()],
                "summary": summary and typing.convert(row.words(summary), row.at(summary)),
                **record,
                "text": any(said) and typing.convert(paragraphs(said).strip(), row.at(text)),
            }
            entries[entry_id] = {key: it for key, it in entry.items() if it or key in record}
        is_rich = (
            len(fields) > _MOST_FIELDS_IN_A_ROW
            or any(field["type"] == "records" for field in fields.values())
            or sum(len(entry.get("text", "")) for entry in entries.values())
            > _LONGEST_TEXT_IN_A_ROW * len(rows)
        )
        collection = {
            "name": self.sheet.title,
            "singular": self.singular,
            "text": typing.convert(paragraphs(self.sheet.remarks), self.sheet.spot),
            "pages": is_rich,
            "columns": _columns(fields, records) if is_rich else [],
            "fields": fields,
            "entries": entries,
        }
        return {key: value for key, value in collection.items() if value}


def _columns(fields: Json, records: list[Json]) -> list[str]:
    """Those that a reader would filter by first, and then the first figures."""

    def held(value: object) -> frozenset[str]:
        return frozenset(map(str, value if isinstance(value, list) else [] if value is None else [value]))

    narrow = [
        Facet(name, [held(record.get(name)) for record in records], field["type"] in ("integer", "number"))
        for name, field in fields.items()
        if field["type"] not in ("records", "prose") and "hidden" not in field
        if 2 * sum(name in record for record in records) > len(records)
        if sum(len(str(record.get(name, ""))) for record in records) < _WIDEST_COLUMN * len(records)
    ]
    if len(narrow) <= _MOST_COLUMNS:
        return [it.id for it in narrow]
    first = [name for name, score in by_use(narrow).items() if score >= 1]
    ranked = [*first, *(it.id for it in narrow if it.is_figure), *(it.id for it in narrow)]
    chosen = list(dict.fromkeys(ranked))[: _MOST_COLUMNS - 2]
    return [it.id for it in narrow if it.id in chosen]


def singular_of(name: str) -> str:
    """Only where English leaves no doubt."""
    for ending, singular in (("(?<=[^aeiou][rlt])ies", "y"), ("(?<=ss|sh|ch)es", ""), ("(?<=[^suie])s", "")):
        if re.search(f"{ending}$", name):
            return re.sub(f"{ending}$", singular, name)
    return name


def files_of(collection_id: str, file: str, collection: Json) -> Iterator[tuple[str, str]]:
    """One file if that can hold it. Otherwise entries get their own, as far as a game's files go round."""
    entries: Json = collection["entries"]
    head = {key: value for key, value in collection.items() if key != "entries"}
    written, size = {}, len(dump(head).encode())
    for key, entry in entries.items():
        text = dump({key: entry}, 2)
        if (size := size + len(text.encode())) > ROOMY_FILE:
            break
        written[key] = text
    if len(written) < len(entries) <= limits.GAME_FILES // 2:
        written = {key: dump({key: entry}, 2) for key, entry in entries.items() if DEVICES.fullmatch(key)}
    order = ""
    if [*written, *sorted(entries.keys() - written.keys())] != list(entries):
        order = dump({"order": list(entries)})
        room = limits.FILE_BYTES - len((dump(head) + order).encode()) - len("entries:\n")
        order, room = (order, room) if room > 0 else ("", ROOMY_FILE)
        written = {key: text for key, text in written.items() if (room := room - len(text.encode())) >= 0}
    yield file, dump(head) + order + "entries:\n" * bool(written) + "".join(written.values())
    for key, entry in entries.items():
        if key not in written:
            yield f"collections/{collection_id}/{key}.yaml", dump(entry)
