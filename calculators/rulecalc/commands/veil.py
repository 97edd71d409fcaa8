"""A fight with its secrets taken out.

Every secret is as if unanswered, so whatever rests on one stays pending. What can still be worked out here
can be told to players, in any game, and nobody has to judge a formula or a sentence.
"""

import re
from collections.abc import Callable, Container, Mapping
from typing import Any, TypeVar

from rulecalc.actions.action import ActionRun
from rulecalc.commands.audience import is_open, tracker_of
from rulecalc.dice.mentions import names_in
from rulecalc.errors import InputError, RulesError
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Run
from rulecalc.evaluation.scope import Scope
from rulecalc.language.provenance import SO_FAR
from rulecalc.language.values import Value
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import Input, RowsInput

T = TypeVar("T")
MENTION = re.compile("\ue000([^\ue000\ue001]*)\ue001")
"""Stands for a fighter's name, so that a line follows a new name, and goes if the fighter is hidden."""


def mention(row: Row) -> str:
    return f"\ue000{row.dotted}\ue001"


def turn_names(field: RowsInput) -> set[str]:
    """What the form round a list calls the row whose turn it is, as `up` in `this == up`."""
    turn = field.tracker.turn if field.tracker else None
    return {name for name in names_in(turn) if name != "this" and name not in field.form.cells}


def chooses_fighters(run: ActionRun, field: Input) -> bool:
    options = run.filled.answer(field).options
    return bool(options) and all(isinstance(option, Row) for option in options or ())


class Veil:
    def __init__(self, real: FilledForm, calculator: Calculator) -> None:
        counter = calculator.play.round if calculator.play else None
        self.run = Run(real.run.game, real.run.readings)
        self.root = FilledForm(self.run, self.run, real.form, real.given, {}, "", real.odds_of)
        self._twins: dict[FilledForm, FilledForm] = {}
        self._cover(real, self.root, is_known=False)
        for name in names_in(counter) & set(real.cells):
            self._disclose(self.root, name, real.result(name))
        for name in {name for field in real.form.rosters for name in turn_names(field)} & set(real.cells):
            if (row := real.result(name)) is None or isinstance(row, Row):
                self._disclose(self.root, name, row)

    def twin(self, real: object) -> FilledForm | None:
        """The veiled form that stands for the fight itself, or for one of its fighters."""
        return self._twins.get(real) if isinstance(real, FilledForm) else None

    def action(self, real: ActionRun, known: Container[str]) -> ActionRun | None:
        """Of the answers to its questions, only the `known` ones and choices of fighters count."""
        if not (owner := self.twin(real.owner)):
            return None
        given = real.filled.given
        run = ActionRun(owner, real.action, real.key, {name: given[name] for name in given if name in known})
        self._twins[real.filled] = run.filled
        for field in real.action.form.inputs:
            if field.private or (given.get(field.id) is not None and field.id not in known):
                run.filled.waiting[field.id] = ""
            chosen = None if field.private else real.filled.result(field.id)
            # Whom it is done by or to, or that nobody else is, is there for all to see.
            if isinstance(chosen, Row) or (chosen is None and chooses_fighters(real, field)):
                self._disclose(run.filled, field.id, chosen)
        return run

    def known(self, work: Callable[[], T]) -> T | None:
        """What `work` gives, unless it rests on a secret or has left one out of a sum."""
        try:
            found, basis = self.run.provenance.apart(work)
        except (Pending, InputError, RulesError):
            return None
        return None if basis & SO_FAR else found

    def _cover(self, real: FilledForm, veiled: FilledForm, is_known: bool) -> None:
        self._twins[real] = veiled
        lists = real.form.rosters
        for cell in real.cells.values():
            # The values of the fight itself are worked out afresh, from whatever is not veiled.
            is_secret = not is_known and (isinstance(real, Row) or isinstance(cell, Input))
            if (is_secret and cell not in lists) or (isinstance(cell, Input) and cell.private):
                veiled.waiting[cell.id] = ""
        for field in lists:
            for row, twin in zip(real.rows(field), veiled.rows(field), strict=False):
                twin.call(mention(row))
                self._cover(row, twin, is_open(row))
                for link in tracker_of(row).public:
                    if not getattr(row.cells[link.text], "private", False):
                        self._disclose(twin, link.text, row.result(link.text))

    def _disclose(self, scope: Scope[Any], name: str, value: Value | Pending) -> None:
        """Only a plain value or a fighter can cross: anything else might hold the real form."""
        if isinstance(value, Row) and isinstance(twin := self.twin(value), Row):
            scope.results[name] = (twin, 0)
        elif value is None or isinstance(value, (int, str)):
            scope.results[name] = (value, 0)


def with_names(text: str, names: Mapping[str, str]) -> str:
    return MENTION.sub(lambda found: names.get(found[1], "?"), text)
