"""Objects as rows. An inner object is spread over columns, and an inner list becomes records."""

from collections import Counter, defaultdict

from rulewright.importing.ids import NAME_LENGTH
from rulewright.importing.report import Refusal, Report, Spot
from rulewright.importing.sheets.objects import IDS, as_text, is_code, name_key, name_of
from rulewright.importing.sheets.parsing import Object, parse_json
from rulewright.importing.sheets.sheet import NESTED, Reference, SheetRow, paragraphs
from rulewright.importing.yaml_text import Numeral

_DEEPEST = 8


def records_in(cell: str, spot: Spot, report: Report) -> list[SheetRow]:
    """Those of a cell that holds a JSON list of objects, as a downloaded collection's may."""
    try:
        items = parse_json(cell, spot.file)
    except Refusal:
        return []
    assert isinstance(items, list)
    return [SheetRow(spot, row.cells) for row in rows_from(items, spot, report, 1)]


def rows_from(items: list[object], spot: Spot, report: Report, depth: int = 0) -> list[SheetRow]:
    rows = []
    for item in items:
        row = SheetRow(item.spot if isinstance(item, Object) else spot, {})
        for key, value in (item if isinstance(item, dict) else {"value": item}).items():
            _spread(row, key, value, report, depth)
        rows += [row] if row.cells else []
    return rows


def _spread(row: SheetRow, heading: str, value: object, report: Report, depth: int) -> None:
    if depth >= _DEEPEST and isinstance(value, dict | list) and value:
        report.note(row.at(heading), "this is nested too deeply, and is kept as text")
        value = as_text(value)
    if isinstance(value, dict):
        if all(isinstance(it, Object) and name_key(it) for it in value.values()):
            if all(name_of(it).lower()[:3] == key.lower()[:3] for key, it in value.items()):
                return _spread(row, heading, list(value.values()), report, depth)  # The keys are their ids.
        elif all(map(str.isdecimal, value)) and all(isinstance(it, str) for it in value.values()):
            return _spread(row, heading, [f"{key}:\xa0{it}" for key, it in value.items()], report, depth)
        for key, member in value.items():
            _spread(row, f"{heading}{NESTED}{key}", member, report, depth + 1)
    elif not isinstance(value, list):
        if text := as_text(value):
            row.cells[heading] = text
    else:
        _list(row, heading, [_named(it) for it in value], report, depth)


def _list(row: SheetRow, heading: str, items: list[object], report: Report, depth: int) -> None:
    if any(isinstance(item, dict | list) for item in items):
        named = [Object.of([("name", it)], row.spot) if isinstance(it, Reference) else it for it in items]
        if records := rows_from(named, row.spot, report, depth + 1):
            row.cells[heading] = records
    elif texts := [text for text in map(as_text, items) if text]:
        is_prose = any(len(text) > NAME_LENGTH or "\n" in text for text in texts)
        row.cells[heading] = paragraphs(texts) if is_prose else texts


def _named(item: object) -> object:
    """An object that has only a name and ids is that name."""
    is_bare = isinstance(item, Object) and (key := name_key(item)) and item.keys() <= {key, *IDS}
    return item[key] if is_bare and isinstance(item, Object) else item


def with_main_figures(things: list[Object]) -> None:
    """Where a list nearly always holds one figure with its particulars, that figure stands for it."""
    lists: dict[str, list[list[Object]]] = defaultdict(list)
    for thing in things:
        for key, value in thing.items():
            if isinstance(value, list) and value:
                lists[key].append(value)
    for key, values in lists.items():
        members = [it for value in values for it in value]
        if 10 * len(members) > 11 * len(values) or not all(
            isinstance(it, Object) and not name_key(it) for it in members
        ):
            continue
        figures = Counter(
            inner for it in members for inner, value in it.items() if isinstance(value, Numeral)
        )
        if list(figures.values()) != [len(members)]:
            continue
        [figure] = figures
        for thing in (it for it in things if isinstance(it.get(key), list) and it[key]):
            first, *others = thing[key]
            said = [
                _particulars(first, figure),
                *(f"{it[figure]} {_particulars(it, figure)}" for it in others),
            ]
            main = [(key, first[figure]), (f"{key}_details", "; ".join(filter(None, said)))]
            pairs = [pair for old in thing.items() for pair in (main if old[0] == key else [old])]
            thing.clear()
            thing |= pairs


def _particulars(thing: Object, figure: str) -> str:
    said = (
        [_named(it) for it in value] if isinstance(value, list) else _named(value)
        for key, value in thing.items()
        if key != figure
    )
    return ", ".join(filter(None, map(as_text, said)))


def with_plain_words(rows: list[SheetRow]) -> None:
    """A column of such values as `action_roll` is read as words."""
    for heading in {heading for row in rows for heading in row.cells} - {*IDS}:
        cells = [row.cells[heading] for row in rows if heading in row.cells]
        texts = {it for it in cells if isinstance(it, str)}
        if 2 * len(texts) <= len(cells) and all(type(it) is str and is_code(it) for it in cells):
            for row in (row for row in rows if heading in row.cells):
                row.cells[heading] = row.text(heading).replace("_", " ")
