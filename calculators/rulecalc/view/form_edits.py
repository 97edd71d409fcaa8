"""The edits that fill in a form. Each makes one command."""

from rulecalc.actions.generating import roll_consequences, roll_inputs, rolled_answer
from rulecalc.commands.answering import answers_after
from rulecalc.commands.kinds import (
    AddRows,
    Drop,
    Enforce,
    Fill,
    Forget,
    MoveRow,
    Pick,
    RemoveRow,
    Rename,
    SetAnswer,
    Waive,
)
from rulecalc.errors import InputError
from rulecalc.evaluation.answers import ROW_ID, new_row_id, path_segment
from rulecalc.evaluation.filled_form import Row
from rulecalc.evaluation.locating import locate, locate_row
from rulecalc.evaluation.new_answers import new_answers, next_row
from rulecalc.evaluation.run import Run
from rulecalc.model.form import Input, can_be_rolled
from rulecalc.results.result import fill_form
from rulecalc.view.editor import Editor, within
from rulecalc.view.state import COPIES, STRENGTH


def set_answer(editor: Editor, name: str, answer: str | None) -> None:
    if name == COPIES:
        editor.state.copies = answer or ""
    elif name == STRENGTH:
        editor.state.strength = answer or " "
    else:
        editor.change(name, SetAnswer(within(name), answer))


def clear(editor: Editor, name: str) -> None:
    set_answer(editor, name, None)


def pick(editor: Editor, name: str, option: str) -> None:
    editor.change(name, Pick(within(name), option))


def drop(editor: Editor, name: str, option: str) -> None:
    editor.change(name, Drop(within(name), option))


def forget(editor: Editor, name: str, key: str) -> None:
    editor.change(name, Forget(within(name), key))


def waive(editor: Editor, place: str, waiver: str) -> None:
    editor.change(place, Waive(within(place), waiver))


def enforce(editor: Editor, place: str, waiver: str) -> None:
    editor.change(place, Enforce(within(place), waiver))


def rename(editor: Editor, name: str) -> None:
    editor.submit(Rename(name))


def add(editor: Editor, name: str) -> None:
    rows, identifier = editor.rows(name), new_row_id(editor.random)
    start = new_answers(next_row(rows, {})) if rows.field.form.new else {}
    editor.change(name, AddRows(within(name), [{**start, ROW_ID: identifier}]))
    _open(editor, name, ROW_ID + identifier)


def remove(editor: Editor, name: str, segment: str) -> None:
    row, state = _row(editor, name, segment), editor.state
    editor.change(name, RemoveRow(within(row.dotted)))
    state.thrown = {roll: it for roll, it in state.thrown.items() if not roll.startswith(row.prefix)}
    state.rows[name] = ""
    editor.focus = ("add", name)


def earlier(editor: Editor, name: str, segment: str) -> None:
    row = _row(editor, name, segment)
    above = row.group.rows[max(0, row.number - 2)]
    editor.change(name, MoveRow(within(row.dotted), within(above.dotted)))
    _open(editor, name, row.segment)


def roll(editor: Editor, name: str) -> None:
    filled, cell = locate(editor.form_of(name), within(name))
    if not isinstance(field := filled.cells.get(cell), Input) or not can_be_rolled(field):
        return
    if (total := rolled_answer(filled, field, editor.random)) is None:
        raise InputError(f"{field.label} cannot be rolled until the rest is filled in.")
    rolled = {within(name): total}
    if editor.calculator.generate and name == within(name):
        before = editor.fresh_form_of(name)
        run = Run(editor.game, editor.document.readings)
        after = fill_form(run, before.form, answers_after(before, Fill(rolled)))
        rolled |= roll_consequences(before, after, editor.random)
    editor.change(name, Fill(rolled))


def roll_all(editor: Editor, name: str) -> None:
    _roll_within(editor, f"{name}.")


def generate(editor: Editor) -> None:
    _roll_within(editor, "")


def _roll_within(editor: Editor, prefix: str) -> None:
    form = editor.fresh_form_of(prefix)
    if not (rolled := roll_inputs(form, lambda row, _: row.prefix.startswith(prefix), editor.random)):
        raise InputError("Nothing here can be rolled until the rest is filled in.")
    editor.change(list(rolled)[-1], Fill({within(name): total for name, total in rolled.items()}))


def _row(editor: Editor, name: str, segment: str) -> Row:
    return locate_row(editor.form_of(name), f"{within(name)}.{path_segment(segment)}")


def _open(editor: Editor, name: str, segment: str) -> None:
    editor.state.rows[name] = segment
    editor.focus = ("row", f"{name}.{path_segment(segment)}")
