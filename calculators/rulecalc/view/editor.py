"""What an edit works on: a document, which only commands change, and the view's state."""

from dataclasses import replace
from random import Random
from typing import Any

from rulecalc.actions.action import DRAFT, ActionRun
from rulecalc.commands.answering import answers_after
from rulecalc.commands.applying import Applied, apply
from rulecalc.commands.kinds import Command, FormCommand, Rename
from rulecalc.errors import InputError
from rulecalc.evaluation.answers import new_row_id
from rulecalc.evaluation.filled_form import FilledForm, Rows
from rulecalc.evaluation.locating import GONE, lasting_name, locate_rows
from rulecalc.evaluation.run import Run
from rulecalc.results.documents import Document
from rulecalc.results.result import fill_form
from rulecalc.results.worksheet import Worksheet
from rulecalc.view.action_panel import open_action
from rulecalc.view.row_panels import draft_row
from rulecalc.view.state import ViewState


class Editor:
    def __init__(self, worksheet: Worksheet, document: Document, state: ViewState, random: Random) -> None:
        self.worksheet, self.game, self.calculator = worksheet, worksheet.game, worksheet.calculator
        self._document, self.state, self.random = document, state, random
        self.focus: tuple[str, str] | None = None
        """The kind and name of the element that the keyboard should move to."""
        self.spoken: list[str] = []
        self.reports: list[dict[str, Any]] = []
        """Each command so far, and what came of it."""

    @property
    def document(self) -> Document:
        return self._document

    @property
    def root(self) -> FilledForm:
        return self.worksheet.filled(self.document.answers)

    def submit(self, command: Command) -> Applied:
        """Apply a command. One that the reader has just made gets its id here."""
        if not command.id:
            command = replace(command, id=new_row_id(self.random) + new_row_id(self.random)[:2])
            self.state.turn = None  # The reader knows of any turn that their own command passes on.
        called = self._called()
        applied = apply(self.worksheet, self.document, command)
        self._document = applied.document
        self.spoken += [line.text for line in applied.lines if not line.about]
        status, lines = "repeated" if applied.is_repeat else "applied", [it.to_json() for it in applied.lines]
        self.reports.append({"command": command.to_json(), "status": status, "lines": lines})
        now_called = self._called()
        if now_called not in ("", called) and self.document.name in ("", called):
            self.submit(Rename(now_called))
        return applied

    def _called(self) -> str:
        """What the rules would name it."""
        return self.root.say(self.calculator.called) if self.calculator.called else ""

    def change(self, name: str, command: FormCommand) -> None:
        """Change the form that `name` is in: the document's, or the open panel's, which is the view's."""
        if name.startswith(DRAFT):
            self.state.draft = dict(answers_after(self.form_of(name), command))
        else:
            self.submit(command)
            self.state.last_changed = name

    def form_of(self, name: str, root: FilledForm | None = None) -> FilledForm:
        """The form that a dotted name starts from."""
        root = root or self.root
        if not name.startswith(DRAFT):
            return root
        if self.state.panel == "add":
            return draft_row(locate_rows(root, self.state.subject), self.state)
        return self.open_action(root).filled

    def fresh_form_of(self, name: str) -> FilledForm:
        """The same, with nothing worked out yet and shared with nothing else."""
        run = Run(self.game, self.document.readings)
        return self.form_of(name, fill_form(run, self.calculator.form, self.document.answers))

    def open_action(self, root: FilledForm | None = None) -> ActionRun:
        if not (run := open_action(root or self.root, self.state)):
            raise InputError(GONE)
        return run

    def rows(self, name: str) -> Rows:
        return locate_rows(self.form_of(name), within(name))

    def lasting(self, name: str) -> str:
        """The name with its id in place of each row's number."""
        if not any(segment.isdigit() for segment in name.split(".")):
            return name
        return name.removesuffix(within(name)) + lasting_name(self.root, within(name))


def within(name: str) -> str:
    """A dotted name as its own form knows it."""
    return name.removeprefix(DRAFT)
