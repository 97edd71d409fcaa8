"""Adding, removing and moving the rows of a list, so that every other row keeps its id and its number."""

from collections.abc import Callable, Mapping
from typing import Any

from rulecalc import limits
from rulecalc.errors import InputError
from rulecalc.evaluation.answers import ROW_ID, ROW_NUMBER, row_ids, with_answer, with_change, with_row_ids
from rulecalc.evaluation.filled_form import FilledForm, Row, Rows, keeps_numbers

Answers = Mapping[str, Any]
_HIGHEST = "#highest_"
"""Before a list's id, the key of the highest number that it has given out."""


def with_row(root: FilledForm, answers: Answers, rows: Rows, row: Answers) -> tuple[dict[str, Any], str]:
    """The answers with one more row at the end, and that row's dotted name."""
    ids: list[str] = []

    def added(old: list[Answers]) -> list[Answers]:
        if len(old) >= limits.ROWS:
            raise InputError(f"There can be at most {limits.ROWS} rows.")
        if row.get(ROW_ID) in row_ids(old):
            raise InputError("That row is already there.")
        number = max([_highest(rows), *_numbers(old)]) + 1 if old and keeps_numbers(rows.field) else None
        new = [*old, row if number in (None, len(old) + 1) else {**row, ROW_NUMBER: number}]
        ids.extend(row_ids(new))
        return new

    return _changed(root, answers, rows, added), f"{rows.filled.prefix}{rows.field.id}.{ROW_ID}{ids[-1]}"


def without_row(root: FilledForm, answers: Answers, row: Row) -> dict[str, Any]:
    rows = row.group
    if keeps_numbers(rows.field):
        highest = max(_highest(rows), *(it.given_number for it in rows.rows)) if len(rows.rows) > 1 else 0
        answers = with_answer(root.form, answers, _within(root, rows) + _HIGHEST + rows.field.id, highest)
    return _changed(
        root, answers, rows, lambda old: [it for it in _movable(rows, old) if it[ROW_ID] != row.id]
    )


def with_row_before(root: FilledForm, answers: Answers, row: Row, other: Row) -> dict[str, Any]:
    if other.group is not row.group:
        raise InputError("A row can be moved only within its own list.")

    def moved(old: list[Answers]) -> list[Answers]:
        by_id = {it[ROW_ID]: it for it in _movable(row.group, old)}
        order = [it for it in by_id if it != row.id or row is other]
        order.insert(order.index(other.id), row.id)
        return [by_id[it] for it in dict.fromkeys(order)]

    return _changed(root, answers, row.group, moved)


def _changed(
    root: FilledForm, answers: Answers, rows: Rows, change: Callable[[list[Answers]], list[Answers]]
) -> dict[str, Any]:
    if rows.field.loop:
        raise InputError(
            f"{rows.name}: the rules make these rows, so they cannot be added, moved or removed."
        )
    return with_change(root.form, answers, _within(root, rows) + rows.field.id, lambda old: change(old or []))


def _within(root: FilledForm, rows: Rows) -> str:
    return rows.filled.prefix.removeprefix(root.prefix)


def _movable(rows: Rows, stored: list[Answers]) -> list[dict[str, Any]]:
    """Writes down what each row has so far had from its place."""
    if keeps_numbers(rows.field):
        stored = [{**row, ROW_NUMBER: number} for row, number in zip(stored, _numbers(stored), strict=True)]
    return with_row_ids(stored)


def _numbers(stored: list[Answers]) -> list[int]:
    return [it if type(it := row.get(ROW_NUMBER)) is int else place for place, row in enumerate(stored, 1)]


def _highest(rows: Rows) -> int:
    highest = rows.filled.given.get(_HIGHEST + rows.field.id)
    return highest if type(highest) is int else 0
