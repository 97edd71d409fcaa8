"""What a page fetches at the first tap on dice or a table: the game's dice, and that table's rows."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from rulecalc.fields import FieldValue, field_values
from rulecalc.language import zero_stands_for
from rulecalc.model import Field, Named, Prose, Table, TableRow
from rulewright.site.dice_buttons import with_counts_marked
from rulewright.site.fields import field_html, shown_values
from rulewright.site.prose import ProseRenderer
from rulewright.site.table_rolls import TableDie, result_columns, rolls_by_column, ways_to_roll

_FOLDER = "assets/rulewright/rolls"


def roll_files(prose: ProseRenderer) -> dict[str, str]:
    """JSON by site path. The game's pages must have been made, since their dice are gathered as they are."""
    tables = (table for table in prose.game.tables.values() if table.is_rolled)
    files = {f"tables/{table.id}": _table(prose, table) for table in tables}
    files["dice"] = prose.dice.to_json()
    return {
        f"{_FOLDER}/{prose.game.id}/{name}.json": json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        for name, data in files.items()
    }


def _table(prose: ProseRenderer, table: Table) -> dict[str, Any]:
    """As `Table` in web/rolling/files.js."""
    columns = result_columns(table)
    return {
        "name": table.name,
        "byColumn": bool(table.roll_by) and rolls_by_column(table),
        "ways": [
            {"id": way, "label": way and table.columns[way].label, "dice": [_die(prose, it) for it in dice]}
            for way, dice in ways_to_roll(table).items()
        ],
        "columns": [{"id": it.id, "label": "" if it.unlabelled else it.label} for it in columns],
        "rows": [[_cell(prose, table, row, column) for column in columns] for row in table.rows],
    }


def _die(prose: ProseRenderer, die: TableDie) -> dict[str, Any]:
    prose.dice.add(die.dice.name)
    return {
        "notation": die.dice.name,
        "name": prose.dice.name(die.printed),
        "zero": zero_stands_for(die.dice),
        "spans": die.spans,
        "across": die.across,
    }


def _cell(prose: ProseRenderer, table: Table, row: TableRow, column: Field) -> dict[str, Any] | None:
    value, again = field_values(row.record)[column.id], table.again.get(row.key, 0)
    if value.is_empty:
        return None
    times = again.get(column.id, 0) if isinstance(again, Mapping) else again
    tables = [it for it in _named_in(prose, value) if isinstance(it, Table) and it.is_rolled]
    cell = {
        "html": with_counts_marked(field_html(prose, column, row.record, ""), column.label),
        "tables": [it.id for it in tables if not (times and it is table)],
        "again": times,
    }
    return {key: content for key, content in cell.items() if content}


def _named_in(prose: ProseRenderer, value: FieldValue[object]) -> Iterator[Named]:
    yield from (prose.game.tables[link.text] for link in value.tables())
    if isinstance(value.content, Prose):
        yield from prose.mentions(value.content)
    for record in value.records():
        yield from (thing for inner in shown_values(record) for thing in _named_in(prose, inner))
