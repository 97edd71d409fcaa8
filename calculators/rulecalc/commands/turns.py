"""What a list's `tracker` says of its rows: their order, and whose turn it is."""

from typing import NamedTuple

from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.scope import attempt
from rulecalc.language.values import Value, as_list
from rulecalc.model.form import RowsInput
from rulecalc.model.source import Formula


class Standing(NamedTuple):
    is_up: bool
    is_done: bool
    is_out: bool


def listed_rows(filled: FilledForm, field: RowsInput) -> list[Row]:
    """Those that the tracker's `order` lists, in that order."""
    order = field.tracker.order if field.tracker else None
    listed: tuple[Value, ...] = ()
    if order:
        listed = attempt(filled.run, order.path, lambda: as_list(filled.env().evaluate(order)), listed)
    return [row for row in listed if isinstance(row, Row)]


def in_order(filled: FilledForm, field: RowsInput) -> list[Row]:
    """All the rows. Those that the rules leave out of the order come last, so that none is out of reach."""
    places = {row: at for at, row in enumerate(listed_rows(filled, field))}
    return sorted(filled.rows(field), key=lambda row: places.get(row, len(places)))


def standing_of(row: Row) -> Standing:
    tracker = row.group.field.tracker
    assert tracker
    tests = (tracker.turn, tracker.done, tracker.out)
    # Remembered by itself, since a new turn asks every row and changes the answer for only two.
    return Standing(*row.remember(("standing",), lambda: tuple(holds(row, test) for test in tests)))


def whose_turn(root: FilledForm) -> list[str]:
    """The dotted names of the rows whose turn it is."""
    lists = [field for field in root.form.tracked if field.tracker and field.tracker.turn]
    return [row.dotted for field in lists for row in root.rows(field) if standing_of(row).is_up]


def holds(row: Row, test: Formula | None) -> bool:
    return bool(test and attempt(row.run, test.path, lambda: row.env().evaluate(test), None))
