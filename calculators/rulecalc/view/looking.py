"""The edits that only change how a document is being looked at. None of them makes a command."""

from contextlib import suppress

from rulecalc.actions.log import PAGE_LINES
from rulecalc.errors import InputError
from rulecalc.evaluation.answers import path_segment, split_path
from rulecalc.evaluation.locating import locate
from rulecalc.model.form import Input
from rulecalc.view.comparing import baseline_of
from rulecalc.view.editor import Editor
from rulecalc.view.steps import step_holding


def open_fold(editor: Editor, fold: str) -> None:
    editor.state.folds[fold] = True


def close_fold(editor: Editor, fold: str) -> None:
    editor.state.folds[fold] = False
    editor.state.searches.clear()


def open_row(editor: Editor, name: str, segment: str) -> None:
    row = editor.lasting(f"{name}.{path_segment(segment)}")
    editor.state.rows[name] = split_path(row)[-1]


def search(editor: Editor, name: str, typed: str) -> None:
    editor.state.searches[name] = typed


def step(editor: Editor, step_id: str) -> None:
    _prompt_in_step(editor)
    editor.state.step = step_id


def turn_to(editor: Editor, step_id: str) -> None:
    step(editor, step_id)
    editor.focus = ("step", "")


def reveal(editor: Editor, name: str, step_id: str = "") -> None:
    """Show an input or a row, wherever it is; with no name, the messages at the end of the form."""
    state, segments = editor.state, name.rstrip(".").split(".")
    state.folds = {fold: True for fold, is_open in state.folds.items() if is_open}
    holder = step_holding(editor.calculator, segments[0])
    state.step = holder.id if holder else step_id or state.step
    _prompt_in_step(editor)
    for at in range(1, len(segments), 2):
        state.rows[".".join(segments[:at])] = split_path(segments[at])[0]
    whole_rows = segments[: len(segments) - 1 + len(segments) % 2]
    editor.focus = ("row", name.rstrip(".")) if name.endswith(".") else ("field", ".".join(whole_rows))
    if name and not name.endswith("."):
        _open_more(editor, ".".join(whole_rows))


def _open_more(editor: Editor, name: str) -> None:
    """An input under More is not drawn until that is open."""
    with suppress(InputError):
        filled, field_id = locate(editor.root, name)
        if isinstance(field := filled.cells.get(field_id), Input) and field.more:
            step_id = editor.state.step if editor.calculator.steps and not filled.prefix else ""
            open_fold(editor, f"drawer:{filled.prefix}{step_id}")


def compare(editor: Editor) -> None:
    editor.state.baseline = baseline_of(editor.calculator, editor.root)
    editor.focus = ("compare", "")


def stop_comparing(editor: Editor) -> None:
    state = editor.state
    state.baseline = {}
    state.folds = {key: it for key, it in state.folds.items() if not key.startswith("options:")}
    editor.focus = ("compare", "")


def own_dice(editor: Editor, _: str) -> None:
    editor.state.own_dice = not editor.state.own_dice


def applies_at_once(editor: Editor, _: str) -> None:
    editor.state.applies_at_once = not editor.state.applies_at_once


def older(editor: Editor) -> None:
    editor.state.log_lines += 4 * PAGE_LINES


def cancel_roll(editor: Editor) -> None:
    editor.state.cancel_roll()


def _prompt_in_step(editor: Editor) -> None:
    shown = editor.state.step or next((it.id for it in editor.calculator.steps), "")
    editor.state.prompted = sorted({*editor.state.prompted, shown})
