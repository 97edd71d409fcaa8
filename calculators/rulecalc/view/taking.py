"""The edits that fill in rows from a saved character, which they may then follow, or from an entry."""

from typing import Any

from rulecalc.actions.entry_intake import entry_answers
from rulecalc.actions.intake import copies, intake_for, joined, taken_answers
from rulecalc.actions.migrating import migrated
from rulecalc.actions.sharing import FOLLOWS, Follower, followers, shared_answers
from rulecalc.commands.kinds import AddRows, Fill, Share
from rulecalc.errors import InputError
from rulecalc.evaluation.answers import ORIGIN
from rulecalc.evaluation.filled_form import Row, Rows
from rulecalc.evaluation.locating import locate_row
from rulecalc.evaluation.new_answers import new_answers, next_row
from rulecalc.evaluation.run import Run
from rulecalc.model.form import Form
from rulecalc.results.documents import required_source, usable_readings
from rulecalc.results.opening import under
from rulecalc.results.result import fill_form
from rulecalc.view.editor import Editor
from rulecalc.view.play_edits import dismiss, mode
from rulecalc.view.row_edits import add_copies
from rulecalc.view.row_panels import draft_row
from rulecalc.view.state import ViewState


def take(editor: Editor, name: str, kind: str, source: str, origin: str = "") -> None:
    """Fill in from something saved: a new row if `name` is a list of rows, or else that form itself.

    `origin` is the id that the page knows it by. Only a `document` is in this browser, and can be followed.
    """
    saved = _Character(editor, kind, source)
    can_follow = bool(origin) and kind == "document"
    if name and name.count(".") % 2 == 0:
        rows = editor.rows(name)
        _refuse_second(rows, origin)
        form, start = rows.field.form, new_answers(next_row(rows, {}))
        given = saved.given_to(form)
        [row] = copies(rows, given, 1)
        noted = {ORIGIN: origin} if origin else {}
        editor.submit(AddRows(name, [start | row | saved.shared_with(form, given, can_follow) | noted]))
        return
    target = locate_row(editor.root, name) if name else editor.root
    answers = saved.given_to(target.form)
    if name:
        if intake_for(target.form, saved.calculator, editor.game).shares:
            _refuse_second(locate_row(editor.root, name).group, origin)
            answers |= {FOLLOWS: None} | saved.shared_with(target.form, dict(answers), can_follow)
        answers[ORIGIN] = origin or None
    editor.submit(Fill({target.prefix + field: answer for field, answer in answers.items()}))
    dismiss(editor)


def _refuse_second(rows: Rows, origin: str) -> None:
    if present := joined(rows).get(origin):
        raise InputError(f"“{present}” has already joined.")


def follow(editor: Editor, origin: str, source: str) -> None:
    """Bring a character's row up to date with its sheet. One that no longer opens leaves its row as it is."""
    follower = next((it for it in followers(editor.calculator, editor.root) if it.origin == origin), None)
    try:
        saved = _Character(editor, "document", source)
    except InputError:
        return
    if follower and (answers := _new_shared(follower, saved) | _new_given(follower.row, saved)):
        editor.submit(Share(answers, follower.row.dotted))


def _new_shared(follower: Follower, saved: "_Character") -> dict[str, Any]:
    row, _, intake, theirs = follower
    ours = shared_answers(row, theirs, intake)
    return {
        name: answer
        for name, answer in shared_answers(saved.filled, row.form, intake).items()
        if (answer or None) != (ours[name] or None)
    }


def _new_given(row: Row, saved: "_Character") -> dict[str, Any]:
    """A figure that the GM has changed in the fight stays until the sheet's own does."""
    try:
        given, gave = saved.given_to(row.form), row.given[FOLLOWS].get("gave")
    except InputError:  # It is half way through gaining a level, say. Its wounds are still its own.
        return {}
    if not isinstance(gave, dict) or given == gave:
        return {}
    return {name: it for name, it in given.items() if it != gave.get(name)} | {FOLLOWS: saved.note(given)}


def add_entry(editor: Editor, name: str, target: str) -> None:
    rows = editor.rows(name)
    answers = new_answers(next_row(rows, {})) | entry_answers(rows, target)
    add_copies(editor, name, draft_row(rows, ViewState(draft=answers)))
    editor.state.searches.clear()
    dismiss(editor)


def send_entry(editor: Editor, target: str, count: str) -> None:
    """From the entry's own page, which does not know the fight's lists."""
    if not (field := editor.calculator.form.rows_taking(target.partition("/")[0])):
        raise InputError("That is not something that can be added here.")
    mode(editor, "play")
    editor.state.copies = count
    add_entry(editor, field.id, target)


class _Character:
    """Something saved, worked out under its own house rules and readings, as its own sheet is."""

    def __init__(self, editor: Editor, kind: str, source: str) -> None:
        saved = required_source({kind: source})
        saved.check_game(editor.game)
        self.game, self.calculator = editor.game, editor.game.calculator(saved.calculator)
        self.name = saved.name.strip() or f"Unnamed {self.calculator.saves}"
        game = under(editor.game.without_set or editor.game, saved.house_rules)[0]
        run, form = (
            Run(game, usable_readings(game, saved.readings)[0]),
            game.calculators[self.calculator.id].form,
        )
        self.filled = fill_form(run, form, migrated(game, form, saved.answers, run.readings))

    def given_to(self, form: Form) -> dict[str, Any]:
        return taken_answers(intake_for(form, self.calculator, self.game), self.filled, self.name)

    def shared_with(self, form: Form, given: dict[str, Any], can_follow: bool) -> dict[str, Any]:
        intake = intake_for(form, self.calculator, self.game)
        noted = {FOLLOWS: self.note(given)} if intake.shares and can_follow else {}
        return shared_answers(self.filled, form, intake) | noted

    def note(self, given: dict[str, Any]) -> dict[str, Any]:
        return {"calculator": self.calculator.id, "gave": given}
