"""Finding a part of a filled form by its dotted name."""

from rulecalc.errors import InputError
from rulecalc.evaluation.answers import split_path
from rulecalc.evaluation.filled_form import FilledForm, Row, Rows
from rulecalc.model.form import RowsInput

GONE = "That part of the form is no longer there."


def locate(root: FilledForm, dotted: str) -> tuple[FilledForm, str]:
    """The form that `phases.2.career` is in, and `career`."""
    rows, _, last = dotted.rpartition(".")
    return locate_row(root, rows) if rows else root, last


def locate_row(root: FilledForm, dotted: str) -> Row:
    path, filled = split_path(dotted), root
    for name, key in zip(path[::2], path[1::2], strict=False):
        if not (row := _row_in(filled, name, key)):
            raise InputError(GONE)
        filled = row
    if len(path) % 2 or not isinstance(filled, Row):
        raise InputError(GONE)
    return filled


def locate_rows(root: FilledForm, dotted: str) -> Rows:
    holder, name = locate(root, dotted)
    if name not in holder.cells or not isinstance(rows := holder.result(name), Rows):
        raise InputError(GONE)
    return rows


def lasting_name(root: FilledForm, dotted: str) -> str:
    """The same name, with its id in place of each row's number."""
    filled, rest = root, dotted.split(".")
    while len(rest) > 1 and (row := _row_in(filled, rest[0], split_path(rest[1])[0])):
        filled, rest = row, rest[2:]
    return ".".join([*filled.prefix.removeprefix(root.prefix).split(".")[:-1], *rest])


def _row_in(filled: FilledForm, name: str, key: str) -> Row | None:
    field = filled.cells.get(name)
    rows = filled.rows(field) if isinstance(field, RowsInput) else ()
    return next((row for row in rows if key in (row.segment, row.key)), None)
