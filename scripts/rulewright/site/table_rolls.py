"""The ways to roll on a table, which its buttons and its file of rows both follow."""

from dataclasses import dataclass, replace

from rulecalc.language import Dice, plain_dice
from rulecalc.model import Field, NamedDice, Table, read_span

Span = tuple[int | None, int | None]


@dataclass(frozen=True)
class TableDie:
    dice: Dice
    """What is thrown."""
    printed: Dice
    """What it is called, which differs if it counts from zero."""
    spans: list[Span | None]
    """For each row; or for each column of results, if it goes `across`."""
    across: bool = False


def ways_to_roll(table: Table) -> dict[str, list[TableDie]]:
    """The dice that are thrown together, by the column that the reader picks, or else under ""."""

    def die(named: NamedDice, ranges: list[str], across: bool = False) -> TableDie:
        dice = plain_dice(named)
        spans: list[Span | None] = [read_span(written, table.from_zero) for written in ranges]
        return TableDie(dice, replace(dice, plus=0) if table.from_zero else dice, spans, across)

    def in_column(column: str, named: NamedDice) -> TableDie:
        return die(named, [table.range_in(row, column) for row in table.rows])

    if table.pick:
        return {column: [in_column(column, named)] for column, named in table.pick.items()}
    dice = [in_column(column, named) for column, named in table.grid.items()]
    if table.roll:
        dice.append(die(table.roll, [row.key for row in table.rows]))
    if table.across:
        dice.append(die(table.across, [column.label for column in result_columns(table)], across=True))
    return {"": dice} if dice else {}


def result_columns(table: Table) -> list[Field]:
    of_ranges = {*table.pick, *table.grid}
    return [column for column in table.columns.values() if not (column.hidden or column.id in of_ranges)]


def rolls_by_column(table: Table) -> bool:
    """Whether each column can be rolled on by itself."""
    return bool(table.roll) and not table.across and len(result_columns(table)) > 1
