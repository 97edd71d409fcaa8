"""The lines that a fight's log gets besides its actions' own: who came and went, corrections, the order."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from rulecalc.actions.intake import naming_input
from rulecalc.actions.log import Log, LogLine
from rulecalc.commands.turns import listed_rows
from rulecalc.evaluation.answers import given_for
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.pending import Pending
from rulecalc.language.display import show
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import ChoiceInput, Input, RowsInput, TextInput
from rulecalc.model.number_format import format_of
from rulecalc.model.parts import ValueCell

Orders = Mapping[RowsInput, Mapping[str, Mapping[str, int]]]
"""For each list, its rows in order by dotted name, and the plain figures on each one's line."""
_LONGEST_ANSWER = 80
_BLANK = "blank"


def is_fight(calculator: Calculator) -> bool:
    """A character is built a little at a time, and a log of that would bury its play."""
    return bool(calculator.saves and calculator.rosters)


def change_lines(before: FilledForm, after: FilledForm, log: Log) -> tuple[Log, list[LogLine]]:
    """A line for each thing that differs, and the log to add them to.

    Typing changes one input many times, so a further change takes the place of the line before it.
    """
    last = log.lines[-1] if log.lines else LogLine("")
    lines = list(_changes(before, after, last))
    if any(line.about and line.about == last.about for line in lines):
        log = log.without_last()
    return log, [line for line in lines if line.text]


def _changes(before: FilledForm, after: FilledForm, last: LogLine) -> Iterator[LogLine]:
    for field in after.form.inputs:
        if given_for(field, before.given) == given_for(field, after.given) or _is_untold(field):
            continue
        if isinstance(field, ChoiceInput) and field.settles and given_for(field, before.given) is None:
            continue
        if isinstance(field, RowsInput):
            yield from _row_changes(field, before.rows(field), after.rows(field), last)
        else:
            yield _change(field, before, after, last)


def _is_untold(field: Input) -> bool:
    """A long text is somebody's notes, even if it is not marked private."""
    return field.private or (isinstance(field, TextInput) and field.long)


def _row_changes(
    field: RowsInput, before: Sequence[Row], after: Sequence[Row], last: LogLine
) -> Iterator[LogLine]:
    old, new = ({row.segment: row for row in rows} for rows in (before, after))
    is_someone = bool(naming_input(field))
    for row in () if field.loop else (row for key, row in old.items() if key not in new):
        text = f"{_title(row)} leaves" if is_someone else f"Removed: {_title(row)}"
        yield LogLine(text, kind="leave" if is_someone else "change", rows=[row.dotted])
    for key, row in new.items():
        if key in old:
            yield from _changes(old[key], row, last) if old[key].given != row.given else ()
        elif not field.loop:
            text = f"{_title(row)} joins" if is_someone else f"Added: {_title(row)}"
            yield LogLine(text, kind="join" if is_someone else "change", rows=[row.dotted])
    if not field.loop and old.keys() == new.keys() and list(old) != list(new):
        moved = next(row for key, row in zip(old, after, strict=True) if key != row.segment)
        yield LogLine(f"Moved up: {_title(moved)}", kind="change", rows=[moved.dotted])


def _change(field: Input, before: FilledForm, after: FilledForm, last: LogLine) -> LogLine:
    """Its text is empty if the input reads as it did at first."""
    about, rows = after.prefix + field.id, [after.dotted] if isinstance(after, Row) else []
    if isinstance(before, Row) and isinstance(after, Row) and field.id == naming_input(after.group.field):
        was = last.was if last.about == about else before.name
        text = f"{was} is now called {after.name}" if was != after.name else ""
        return LogLine(text, kind="rename", rows=rows, about=about, was=was)
    was, now = last.was if last.about == about else in_words(before, field), in_words(after, field)
    whose = f"{_title(after)}: " if isinstance(after, Row) else ""
    text = f"{whose}{field.label} is changed from {was} to {now}" if was != now else ""
    return LogLine(text, kind="change", rows=rows, about=about, was=was)


def _title(row: Row) -> str:
    holder = row.group.filled
    return f"{_title(holder)}, {row.name}" if isinstance(holder, Row) else row.name


def in_words(filled: FilledForm, field: Input | ValueCell) -> str:
    value = filled.result(field.id)
    if isinstance(value, Pending):
        words = str(given_for(field, filled.given) or "") if isinstance(field, Input) else ""
    else:
        words = "" if value is None else show(value, format_of(field))
    words = " ".join(words.split()) or _BLANK
    return words if len(words) <= _LONGEST_ANSWER else f"{words[:_LONGEST_ANSWER]}…"


def orders_in(root: FilledForm) -> Orders:
    return {
        field: {
            row.dotted: row.remember(("figures",), partial(_figures, row)) for row in listed_rows(root, field)
        }
        for field in root.form.tracked
    }


def _figures(row: Row) -> dict[str, int]:
    """Those that are not pools, such as an initiative."""
    tracker = row.group.field.tracker
    cells = [row.cells[link.text] for link in tracker.line] if tracker else []
    plain = [cell for cell in cells if not (isinstance(cell, ValueCell) and cell.out_of)]
    return {cell.id: value for cell in plain if type(value := row.result(cell.id)) is int}


def order_lines(before: Orders, root: FilledForm, has_dice: bool) -> Iterator[LogLine]:
    """After an action: the order, if it is new or has been rolled for, with the figures that moved."""
    for field, new in orders_in(root).items():
        old = before[field]
        moved = [{it for it in new[row] if new[row][it] != old.get(row, {}).get(it)} for row in new]
        is_rolled = has_dice and sum(map(bool, moved)) > 1
        if is_rolled or [row for row in old if row in new] != [row for row in new if row in old]:
            shown = set[str]().union(*moved)
            places = [_place(row, new[row.dotted], shown) for row in listed_rows(root, field)]
            yield LogLine(f"Order: {', '.join(places)}", kind="order", rows=list(new))


def _place(row: Row, figures: Mapping[str, int], shown: set[str]) -> str:
    words = ", ".join(show(figure) for name, figure in figures.items() if name in shown)
    return f"{row.name} ({words})" if words else row.name
