"""The edits of play: opening a panel, rolling, and applying. Until it is applied, a roll is the view's."""

from contextlib import suppress
from typing import Any

from rulecalc.actions.action import DRAFT, find_action
from rulecalc.actions.log import LogLine
from rulecalc.actions.throws import Thrower
from rulecalc.commands.applying import throw_line, throw_roll, with_dice
from rulecalc.commands.kinds import Act, Note, ThrowRoll
from rulecalc.errors import InputError
from rulecalc.evaluation.locating import locate_row
from rulecalc.evaluation.new_answers import new_answers, next_row
from rulecalc.model.form import IntegerInput
from rulecalc.results.readout import headlines
from rulecalc.view import looking
from rulecalc.view.action_buttons import loose_actions, needs_panel
from rulecalc.view.action_panel import thrower_for
from rulecalc.view.chat import figures_line
from rulecalc.view.editor import Editor
from rulecalc.view.throws import chances_of


def mode(editor: Editor, wanted: str) -> None:
    leave_panel(editor)
    editor.state.mode = wanted
    editor.focus = ("mode", "")


def reveal(editor: Editor, name: str, step_id: str = "") -> None:
    mode(editor, "edit")
    looking.reveal(editor, name, step_id)


def show(editor: Editor, panel: str, subject: str) -> None:
    leave_panel(editor)
    state = editor.state
    state.panel, state.subject = panel, editor.lasting(subject)
    if panel == "add":
        state.draft = new_answers(next_row(editor.rows(subject), {}))
    editor.focus = ("dock.panel", "")


def dismiss(editor: Editor) -> None:
    state = editor.state
    was_taking = (state.panel, state.subject) == ("take", "")
    leave_panel(editor)
    has_log_button = state.mode == "play" or editor.document.log
    editor.focus = ("dock.log", "") if has_log_button else ("take", "") if was_taking else None


def show_row(editor: Editor, name: str) -> None:
    """Its first action is ready to roll, which saves a tap on every turn."""
    show(editor, "row", name)
    first = next(iter(loose_actions(locate_row(editor.root, name))), None)
    if first and needs_panel(first.action, editor.state):
        editor.state.action = first.name


def act(editor: Editor, name: str, key: str) -> None:
    """Take an action at once, or open its panel if it has something to ask or show."""
    state, turn = editor.state, editor.state.turn
    row = state.subject if state.panel == "row" and name.rpartition(".")[0] == state.subject else ""
    leave_panel(editor)
    action = find_action(editor.root, name, key, {}).action
    if not needs_panel(action, state):
        return _take(editor, with_dice(editor.root, Act(name, key, turn=turn), editor.random))
    show(editor, "row" if row else "action", row)
    state.action, state.key = name, key
    match action.form.inputs:
        case [IntegerInput(default=None, optional=False) as first, *_]:
            editor.focus = ("dock.field", DRAFT + first.id)


def roll_action(editor: Editor) -> None:
    state = editor.state
    if state.is_rolled or (state.has_pending_roll and editor.open_action().consequence(thrower_for(state))):
        _give_up_roll(editor)
    thrower = thrower_for(state, editor.random)
    if not (consequence := editor.open_action().consequence(thrower)):
        return
    state.faces |= {DRAFT + name: faces for name, faces in thrower.faces.items()}
    state.throws, state.is_rolled = state.throws + 1, True
    editor.focus = ("dock.apply", "")
    if state.applies_at_once or not consequence.writes:
        apply_action(editor)


def apply_action(editor: Editor) -> None:
    state, run = editor.state, editor.open_action()
    _take(editor, Act(run.name, state.key, state.draft, thrower_for(state).faces, state.turn))


def apply_with(editor: Editor, option: str) -> None:
    """Make the choice that the open action is `applied_by`."""
    if choice := editor.open_action().action.applied_by:
        editor.state.draft = {**editor.state.draft, choice.text: option}
        apply_action(editor)


def throw(editor: Editor, name: str) -> None:
    state, thrower = editor.state, Thrower({}, editor.random)
    if not _judge(editor, name, thrower):
        return
    state.throws += 1
    state.faces = {key: it for key, it in state.faces.items() if not key.startswith(f"{name}.")}
    state.faces |= thrower.faces
    if editor.calculator.saves:
        editor.submit(ThrowRoll(name, thrower.faces))


def type_faces(editor: Editor, name: str, typed: str) -> None:
    state, roll = editor.state, name.rpartition(".")[0]
    state.faces[name] = typed
    line = None if name.startswith(DRAFT) else _judge(editor, roll, Thrower(state.faces, None))
    if line and editor.calculator.saves:
        state.thrown[roll]["line"] = line.to_json()


def log_throw(editor: Editor, name: str) -> None:
    """Dice that were typed in. They are logged as they were judged then."""
    if line := editor.state.thrown.get(name, {}).pop("line", None):
        _note(editor, LogLine.read(line))


def leave_panel(editor: Editor) -> None:
    _give_up_roll(editor)
    editor.state.close_panel()


def _judge(editor: Editor, name: str, thrower: Thrower) -> LogLine | None:
    """What is shown is the throw as it was judged now, whatever changes later."""
    editor.state.thrown.pop(name, None)
    if not (thrown := throw_roll(editor.root, name, thrower)):
        return None
    calculator, root = editor.calculator, editor.root
    held: dict[str, Any] = {"throw": thrown.throw._asdict(), "chances": chances_of(root, name)}
    if not calculator.saves:
        held["figures"] = figures_line(calculator, root, headlines(calculator, root, [calculator.own_form]))
    editor.state.thrown[name] = held
    return throw_line(thrown)


def _take(editor: Editor, command: Act | ThrowRoll) -> None:
    state, before = editor.state, editor.document.answers
    if editor.submit(command).document.answers != before:
        state.forget_throws()
    if state.panel:
        editor.focus = ("dock.log", "")
    state.close_panel()


def _note(editor: Editor, line: LogLine) -> None:
    editor.submit(Note(line.text, line.working, line.throws, line.rows))


def _give_up_roll(editor: Editor) -> None:
    """Dice that were rolled have been seen, so the log has them even if nothing came of them."""
    state, thrower = editor.state, thrower_for(editor.state)
    with suppress(InputError):
        if state.is_rolled and (consequence := editor.open_action().consequence(thrower, with_working=True)):
            _note(editor, consequence.line._replace(text=f"Not applied: {consequence.line.text}"))
    state.cancel_roll()
