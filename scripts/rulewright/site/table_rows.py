"""The named rows of a game's tables, and the page that each table is best read on."""

from rulecalc.fields import field_values
from rulecalc.model import Chapter, Entry, Named, Prose, Rule, Table, TableRow
from rulewright.site.fields import field_text
from rulewright.site.named_rows import Cell, NamedRow, named_rows
from rulewright.site.prose import ProseRenderer
from rulewright.site.table_rolls import result_columns


def rows_with_names(prose: ProseRenderer, table: Table) -> dict[int, NamedRow]:
    """A row that is for an entry has none, since search finds the entry."""

    def cells(row: TableRow) -> list[Cell]:
        values = [field_values(row.record)[column.id] for column in result_columns(table)]
        return [Cell("", row.key)] * (table.key_type == "text" and not table.key_hidden) + [
            Cell(
                "" if value.field.unlabelled else value.field.label,
                field_text(prose, value),
                prose.bold_start(value.content) if isinstance(value.content, Prose) else "",
            )
            for value in values
            if not value.is_empty
        ]

    first = next(iter(result_columns(table)), None)
    if table.key_of or (table.key_type != "text" and first and first.of):
        return {}
    return named_rows(table.id, [cells(row) for row in table.rows], set())


def homes_of_tables(prose: ProseRenderer) -> dict[Named, Named]:
    """For each table that some rule, chapter or entry shows, the first that does."""
    homes: dict[Named, Named] = {}
    for thing in prose.game.everything():
        if thing.text and isinstance(thing, Rule | Chapter | Entry):
            for embedded in prose.embeds(thing.text, thing if isinstance(thing, Entry) else None):
                homes.setdefault(embedded, thing)
    return homes
