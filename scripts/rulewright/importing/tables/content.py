"""A table that is to be rolled on, as its file gives it."""

import re
from collections.abc import Sequence
from itertools import count

from rulewright.importing.ids import Ids, short
from rulewright.importing.ranges import Fit
from rulewright.importing.sheets.columns import Json, Typing
from rulewright.importing.sheets.sheet import SheetRow, distinct
from rulewright.importing.tables.grid import Grid
from rulewright.importing.wording import times_again
from rulewright.importing.yaml_text import Numeral


def keyed(grid: Grid, fit: Fit, typing: Typing) -> Json:
    """A table whose first column holds the keys."""
    dashes = ("-" * length for length in count(2))
    keys = [
        _as_written(key) if key else f"{next(dashes)} {cell.strip('-–— ')}".strip()
        for key, cell in zip(fit.keys, grid.column(0), strict=True)
    ]
    head = {
        "roll": fit.dice,
        "from_zero": fit.from_zero,
        "key": (label := short(grid.header.words[0])) and {"label": label},
    }
    return {key: it for key, it in head.items() if it} | _results(
        grid, range(1, grid.width), keys, {}, typing
    )


def with_range_columns(grid: Grid, how: str, fits: dict[int, Fit], typing: Typing) -> Json:
    """A table with several columns of ranges. `how` is `pick` or `grid`."""
    keys = [Numeral(number) for number in range(1, len(grid.body) + 1)]
    results = _results(grid, range(grid.width), keys, fits, typing)
    ids = list(results["columns"])
    head: Json = {how: {ids[at]: fit.dice for at, fit in fits.items()}, "key": {"hidden": True}}
    return head | ({"from_zero": True} if any(fit.from_zero for fit in fits.values()) else {}) | results


def _results(grid: Grid, places: range, keys: Sequence[str], fits: dict[int, Fit], typing: Typing) -> Json:
    ids = Ids("column", "_")
    columns: Json = {}
    records: list[Json] = [{} for _ in keys]
    again: Json = {}
    titles = grid.header.words
    for at, heading in zip(places, distinct([titles[at] or "Result" for at in places]), strict=True):
        cells = [line.cells[at] for line in grid.body]
        rows = [
            SheetRow(
                line.spot,
                {heading: cell.prose} if cell.prose else {},
                {heading: cell.letter} if cell.letter else {},
            )
            for line, cell in zip(grid.body, cells, strict=True)
        ]
        fields, typed = typing.read([] if at in fits else rows, [heading], ids)
        [(name, field)] = fields.items()
        values = [record.get(name) for record in typed]
        if at in fits:
            values = [key or cell.words for key, cell in zip(fits[at].keys, cells, strict=True)]
        # "No" is a result like any other, and a table of one column cannot leave a row empty.
        elif field["type"] == "toggle" or (
            len(places) == 1 and None in values and field["type"] not in ("text", "prose")
        ):
            field, values = {"type": "text"}, [cell.words for cell in cells]
        field.pop("hidden", None)
        if heading != titles[at] or "label" in fields[name]:
            field["label"] = short(titles[at]) if heading != titles[at] else fields[name]["label"]
        columns[name] = field
        for key, record, cell, value in zip(keys, records, cells, values, strict=True):
            if value not in (None, ""):
                record[name] = value
            if times := times_again(cell.words):
                again.setdefault(key, {})[name] = times
    if len(columns) > 1:
        return {"again": again} | {"columns": columns, "rows": dict(zip(keys, records, strict=True))}
    rows_by_key = {
        key: record if isinstance(value := next(iter(record.values()), "–"), list) else value
        for key, record in zip(keys, records, strict=True)
    }
    return {"again": again, "columns": columns, "rows": rows_by_key}


def _as_written(key: str) -> str:
    # Other programs would read 08 as text, and 010 as eight.
    return Numeral(key) if re.fullmatch(r"-?[1-9]\d*|0", key) else key
