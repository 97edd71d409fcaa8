"""A table's worked-out cell as a page shows it. A row that covers a range may have a range of figures."""

from contextlib import suppress
from fractions import Fraction
from typing import cast

from rulecalc.errors import RulesError
from rulecalc.evaluation.game_values import RowAt, TableValue
from rulecalc.evaluation.run import Run
from rulecalc.language.display import show
from rulecalc.language.syntax import names_under, parse
from rulecalc.language.values import Number, Value
from rulecalc.model.ranges import Span
from rulecalc.model.source import CellFormula

_WHOLE_RANGE = 100
_FURTHER = (1, 2, 3, 10, 100)


def cell_on_page(run: Run, cell: CellFormula) -> Value:
    table = cast(TableValue, run.find(cell.table))
    row = table.written_row(cell.row)
    first = row.member(cell.column, run)
    span = next(it.span for it in table.table.rows if it.key == cell.row) if _reads_row(cell) else None
    if not span or span.low == span.high:
        return first
    style, values = row.member_format(cell.column), [first]
    for key in _other_keys(span):
        # No reader may ever look up a number far out in an open range.
        with suppress(*[RulesError] * (None in span)):
            values.append(RowAt(row, key).member(cell.column, run))
    words = list(dict.fromkeys(show(value, style) for value in values))
    if len(words) == 1:
        return first
    if not all(isinstance(value, (int, Fraction)) for value in values):
        return f"{words[0]} to {words[-1]}"
    numbers = cast(list[Number], values)
    if None in span and first in (min(numbers), max(numbers)):
        return f"{words[0]} or more" if first == min(numbers) else f"{words[0]} or less"
    return f"{show(min(numbers), style)} to {show(max(numbers), style)}"


def _reads_row(cell: CellFormula) -> bool:
    return not names_under(parse(cell.text).tree).isdisjoint({"key", "this"})


def _other_keys(span: Span) -> list[int]:
    low, high = span
    if low is None or high is None:
        return [(high or 0) - step if low is None else low + step for step in _FURTHER]
    return [*range(low + 1, high, (high - low) // _WHOLE_RANGE + 1), high]
