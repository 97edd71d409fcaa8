"""The entries of one section of nested data, as a sheet."""

import re

from rulewright.importing.ids import title_from, with_capitals
from rulewright.importing.nested.outline import Part
from rulewright.importing.report import Report
from rulewright.importing.sheets.columns import label_of
from rulewright.importing.sheets.machinery import prose_heading, references_in
from rulewright.importing.sheets.object_rows import rows_from, with_main_figures, with_plain_words
from rulewright.importing.sheets.objects import Citation, name_key
from rulewright.importing.sheets.sheet import NESTED, Reference, Sheet, SheetRow
from rulewright.importing.wording import DESCRIPTIONS

_LONGEST_SUMMARY = 200
_SENTENCE = 100


def sheet_of(section: Part, report: Report) -> Sheet:
    """A row for each entry, in order."""
    entries = list(section.within("entry"))
    things = [entry.own for entry in entries]
    with_main_figures(things)
    rows = [next(iter(rows_from([it], it.spot, report)), SheetRow(it.spot, {})) for it in things]
    for entry, row in zip(entries, rows, strict=True):
        if name_key(entry.own) == "label":
            label = row.text("label")
            row.cells = {"name": label[0].upper() + label[1:], **row.cells}
            del row.cells["label"]
        _link_names(row)
    with_plain_words(rows)
    _add_groups(section, dict(zip(entries, rows, strict=True)))
    _find_summaries(rows)
    _continue_texts(rows)
    kind, *others = {row.text("type") for row in rows}
    is_singular = not others and len(kind) > 2 and section.name.lower().startswith(kind.lower()[:-1])
    singular = with_capitals(title_from(kind)) if is_singular else ""
    return Sheet(section.path[-1], section.own.spot, _headings(rows), rows, singular=singular)


def _continue_texts(rows: list[SheetRow]) -> None:
    """Paragraphs that come after an entry's text belong under it, and not in the stat block above."""
    headings = _headings(rows)
    text = next((it for it in headings if it.lower() in DESCRIPTIONS), "")
    for heading in headings:
        cells = [row.cells[heading] for row in rows if heading in row.cells]
        follows = (
            text
            and headings.index(text) < headings.index(heading)
            and heading.lower() not in ("summary", *DESCRIPTIONS)
        )
        is_prose = all(isinstance(it, str) or (isinstance(it[0], str) and len(it) == 1) for it in cells)
        is_prose = is_prose and sum(len(row.words(heading)) for row in rows) > _SENTENCE * len(cells)
        if all(isinstance(it, Citation) for it in cells) or (follows and is_prose and NESTED not in heading):
            for row in (row for row in rows if heading in row.cells):
                more = f"**{label_of(heading)}:** {row.words(heading)}"
                del row.cells[heading]
                own = prose_heading(row) or text or "text"
                row.cells[own] = f"{row.words(own)}\n\n{more}".strip()


def _headings(rows: list[SheetRow]) -> list[str]:
    """Each where its objects have it, though the first may lack it."""
    headings: list[str] = []
    for keys in dict.fromkeys(tuple(row.cells) for row in rows):
        known, at = set(headings), len(headings)
        for key in reversed(keys):
            if key in known:
                at = headings.index(key)
            else:
                headings.insert(at, key)
    return headings


def _add_groups(section: Part, rows: dict[Part, SheetRow]) -> None:
    """So that the list can be filtered by them, unless a field does that already."""
    groups = {entry: group for group in section.within("group") for entry in group.parts if entry in rows}
    if (count := len(set(groups.values()))) < 2:
        return
    for heading in next(iter(rows.values())).cells if len(rows) > count else ():
        values = {(groups.get(entry), row.text(heading)) for entry, row in rows.items()}
        if len(values) == len({text for _, text in values}) == count:
            return
    for entry, group in groups.items():
        if "group" not in rows[entry].cells:
            rows[entry].cells = {"group": group.name, **rows[entry].cells}


def _find_summaries(rows: list[SheetRow]) -> None:
    """A sentence that each entry's text begins with is its summary."""

    def opens(row: SheetRow, heading: str) -> bool:
        said, text = (re.findall(r"[^\W_]+", row.text(it).lower()) for it in (heading, prose_heading(row)))
        return (
            2 < len(said) < len(text) and said[:3] == text[:3] and len(row.text(heading)) < _LONGEST_SUMMARY
        )

    if not any("summary" in row.cells for row in rows):
        for heading in list(rows[0].cells):
            if 4 * sum(opens(row, heading) for row in rows) >= 3 * len(rows):
                for row in (row for row in rows if heading in row.cells):
                    row.cells["summary"] = row.cells.pop(heading)
                return


def _link_names(row: SheetRow) -> None:
    """Where a record's prose names what the record points to, those words become a link."""
    records = [
        it for cell in row.cells.values() if isinstance(cell, list) for it in cell if isinstance(it, SheetRow)
    ]
    for record in (it for it in records if prose_heading(it)):
        text = record.text(heading := prose_heading(record))
        for reference in sorted(set(references_in(record)), key=lambda it: (-len(it), it)):
            text = _linked(text, reference)
        record.cells[heading] = text


def _linked(text: str, reference: Reference) -> str:
    """A name that stands alone in a list is surer than one within a sentence."""
    links = [found.span() for found in re.finditer(r"\[[^][]*\]\([^()]*\)", text)]
    named = list(re.finditer(rf"(?<!\w){re.escape(reference)}(?!\w)", text, re.I))
    free = [it for it in named if not any(start <= it.start() < end for start, end in links)]
    listed = [
        it
        for it in free
        if re.search(r"[:,] $", text[: it.start()]) and re.match(r"[,*\n.]| \(|$", text[it.end() :])
    ]
    if not (found := next(iter(listed or free * (len(free) == len(named))), None)):
        return text
    return text[: found.start()] + reference.as_markdown(found[0]) + text[found.end() :]
