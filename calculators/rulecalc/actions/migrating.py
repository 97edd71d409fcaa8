"""Turning answers to inputs that a calculator no longer has into answers to those that it has."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from rulecalc.dice.odds import work_out_odds
from rulecalc.errors import InputError, RulesError
from rulecalc.evaluation.answers import given_for, stored_name, with_change
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.locating import locate_row
from rulecalc.evaluation.run import Run
from rulecalc.model.form import Action, Form, PointsInput, RowsInput
from rulecalc.model.game import Game

Answers = Mapping[str, Any]


def migrated(game: Game, form: Form, answers: Answers, readings: Mapping[str, str] | None) -> Answers:
    """The answers after each of the form's `migrations` that applies to them.

    Old answers that one cannot make sense of stay as they are, and so are flagged and never lost.
    """
    if not _has_old_answers(form, answers):
        return answers
    # Actions bring in all that explains a figure, which a first answer can do without.
    from rulecalc.actions.action import ActionRun, perform
    from rulecalc.actions.changes import edited

    def filled(given: Answers) -> FilledForm:
        run = Run(game, readings)
        return FilledForm(run, run, form, given, {}, "", work_out_odds)

    for place, migration, old in list(_due(filled(answers))):
        with suppress(InputError, RulesError):
            root = filled(_without(form, answers, place, old))
            run = ActionRun(locate_row(root, place) if place else root, migration, None, old)
            answers = edited(root, perform(run, {}, None).writes, None) if run.is_offered() else root.given
    return answers


def _due(root: FilledForm) -> Iterator[tuple[str, Action, dict[str, Any]]]:
    for owner in root.with_rows():
        for migration in owner.form.migrations:
            if old := _old_answers(owner.form, migration, owner.given):
                yield owner.dotted if isinstance(owner, Row) else "", migration, old


def _old_answers(form: Form, migration: Action, given: Answers) -> dict[str, Any]:
    names = (stored_name(field, given) for field in migration.form.inputs)
    return {name: given[name] for name in names if name in given and _is_old(form, name, given[name])}


def _is_old(form: Form, name: str, answer: Any) -> bool:
    """An input may keep its id when it becomes rows or points, as a text of gear becomes an inventory."""
    field = next((it for it in form.inputs if name == it.id or name in it.was), None)
    return not field or (isinstance(field, (RowsInput, PointsInput)) and not isinstance(answer, (list, dict)))


def _has_old_answers(form: Form, given: Any) -> bool:
    """Asked at every edit, so it works nothing out."""
    if not isinstance(given, Mapping):
        return False
    if any(_old_answers(form, migration, given) for migration in form.migrations):
        return True
    for field in _lists_that_migrate(form):
        rows = given_for(field, given)
        listed = rows.values() if isinstance(rows, dict) else rows if isinstance(rows, list) else ()
        if any(_has_old_answers(field.form, row) for row in listed):
            return True
    return False


@lru_cache(maxsize=64)
def _lists_that_migrate(form: Form) -> list[RowsInput]:
    lists = (field for field in form.inputs if isinstance(field, RowsInput))
    return [field for field in lists if field.form.migrations or _lists_that_migrate(field.form)]


def _without(form: Form, answers: Answers, place: str, old: Answers) -> Answers:
    def rest(given: Answers) -> Answers:
        return {name: answer for name, answer in given.items() if name not in old}

    return with_change(form, answers, place, rest) if place else rest(answers)
