"""The edits that add, copy and remove rows in play."""

from collections.abc import Iterable, Mapping
from typing import Any

from rulecalc.actions.intake import copies
from rulecalc.commands.kinds import AddRows
from rulecalc.errors import InputError
from rulecalc.evaluation.answers import split_path
from rulecalc.evaluation.filled_form import Row
from rulecalc.evaluation.inputs import whole_number
from rulecalc.evaluation.locating import locate_row
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.evaluation.problems import find_problems
from rulecalc.model.stored_json import read_json
from rulecalc.view.action_panel import open_action, thrower_for
from rulecalc.view.chance import is_making_opponents
from rulecalc.view.chance_edits import add_opponents
from rulecalc.view.editor import Editor
from rulecalc.view.form_edits import remove
from rulecalc.view.play_edits import apply_action, dismiss, leave_panel, reveal
from rulecalc.view.row_panels import draft_row, is_someone, room_in
from rulecalc.view.state import ViewState


def confirm(editor: Editor) -> None:
    """Enter in a panel's box does what its main button does, even before that button has been drawn."""
    state = editor.state
    if state.panel == "add" and is_making_opponents(state, editor.rows(state.subject)):
        add_opponents(editor, state.subject)
    elif state.panel == "add":
        add_rows(editor, state.subject)
    elif (run := open_action(editor.root, state)) and run.consequence(thrower_for(state)):
        apply_action(editor)


def add_rows(editor: Editor, name: str) -> None:
    row = draft_row(editor.rows(name), editor.state)
    in_the_way = (
        ("unusable",) if is_someone(editor.calculator, row.group.field) else ("unusable", "incomplete")
    )
    for problem in find_problems(row):
        if problem.kind in in_the_way:
            raise InputError(problem.message)
    add_copies(editor, name, row)
    dismiss(editor)


def add_kept(editor: Editor, name: str, kept: str) -> None:
    """An answer that the rules no longer take comes too, and is flagged in its row."""
    if not isinstance(answers := read_json(kept), dict):
        raise InputError("This is damaged: its “answers” are of the wrong kind.")
    add_copies(editor, name, draft_row(editor.rows(name), ViewState(draft=answers)))
    editor.state.copies = "1"


def copy_row(editor: Editor, name: str) -> None:
    row = locate_row(editor.root, name)
    _add_all(editor, name.rpartition(".")[0], copies(row.group, row.given, 1))
    dismiss(editor)


def remove_row(editor: Editor, name: str) -> None:
    leave_panel(editor)
    remove(editor, name.rpartition(".")[0], split_path(name)[-1])
    dismiss(editor)


def edit_row(editor: Editor, name: str) -> None:
    reveal(editor, f"{name}.")


def add_copies(editor: Editor, name: str, row: Row) -> None:
    count, most = whole_number(editor.state.copies), room_in(row.group)
    if not count or not 0 < count <= most:
        raise InputError(
            f"How many? There is room for {most} more, so enter a number from 1 to {most}."
            if most
            else f"{row.group.name}: there is no room for more."
        )
    _add_all(editor, name, copies(row.group, normalised_answers(row), count))


def _add_all(editor: Editor, name: str, rows: Iterable[Mapping[str, Any]]) -> None:
    editor.submit(AddRows(name, list(rows)))
