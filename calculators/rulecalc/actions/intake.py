"""Filling in a form from a saved character, and making more rows like one that there is."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from rulecalc.errors import InputError
from rulecalc.evaluation.answers import ORIGIN, ROW_ID, WAIVED, as_answer
from rulecalc.evaluation.filled_form import FilledForm, Row, Rows
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.evaluation.pending import Pending
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import ChoiceInput, Form, RowsInput
from rulecalc.model.game import Game, follow
from rulecalc.model.play import Intake

ENTRY = "#entry"
"""The key under which a row notes the entry that it was made from, as `collection/id`."""


def builder_for(game: Game, field: RowsInput) -> Calculator | None:
    sources = (game.calculator(intake.calculator.text) for intake in field.form.takes)
    return next((source for source in sources if source.is_builder), None)


def intake_for(form: Form, calculator: Calculator, game: Game) -> Intake:
    for intake in form.takes:
        if follow(intake.calculator.text, game.calculators) is calculator:
            return intake
    raise InputError(f"That is from “{calculator.name}”, and cannot be used here.")


def taken_answers(intake: Intake, saved: FilledForm, name: str) -> dict[str, Any]:
    """What is taken from the answers saved under `name`."""
    env = saved.env(this=name)
    try:
        answers = {field: as_answer(env.evaluate(formula)) for field, formula in intake.given.items()}
    except Pending as pending:
        raise InputError(f"“{name}” is not finished. {pending.words}.") from None
    return answers


def lasting_answers(field: RowsInput, answers: Mapping[str, Any]) -> dict[str, Any]:
    """A row without what has happened to it, to be copied or kept."""
    passing = {WAIVED, *(link.text for link in (field.tracker.fresh if field.tracker else ()))}
    return {
        name: it
        for name, it in answers.items()
        if name == ENTRY or not (name in passing or name.startswith(ROW_ID))
    }


def joined(rows: Rows) -> dict[str, str]:
    """The name of each row that was taken from a saved character, by that character's id."""
    return {origin: row.name for row in rows.rows if isinstance(origin := row.given.get(ORIGIN), str)}


def kept_row(row: Row) -> tuple[str, dict[str, Any]]:
    """Its name and answers for use in another fight: without its number, or its choices of other rows."""
    field = row.group.field
    answers = lasting_answers(field, normalised_answers(row))
    for part in row.form.inputs:
        chosen = row.answer(part).chosen if isinstance(part, ChoiceInput) else ()
        if any(isinstance(it, Row) and not it.prefix.startswith(row.prefix) for it in chosen):
            answers.pop(part.id, None)
    named = naming_input(field)
    name = str(answers.get(named) or "").strip()
    if name and sum(_stem(other) == _stem(name) for other in _names(row.group)) > 1:
        name = answers[named] = _stem(name)
    return name or row.name, answers


def naming_input(field: RowsInput) -> str:
    return field.tracker.name.text if field.tracker and field.tracker.name else ""


def copies(rows: Rows, answers: Mapping[str, Any], count: int) -> Iterator[dict[str, Any]]:
    """Rows that are alike. Each gets its number in its name, where a removal cannot change it."""
    named, names, lasting = naming_input(rows.field), _names(rows), lasting_answers(rows.field, answers)
    name = str(lasting.get(named) or "").strip()
    if not name or (count == 1 and not any(_stem(other) == _stem(name) for other in names)):
        yield from (dict(lasting) for _ in range(count))
        return
    stem = _stem(name)
    taken = [int(other.removeprefix(stem) or 1) for other in names if _stem(other) == stem]
    first = max(taken, default=0) + 1
    yield from (lasting | {named: f"{stem} {number}"} for number in range(first, first + count))


def _names(rows: Rows) -> list[str]:
    return [str(row.given.get(naming_input(rows.field)) or "").strip() for row in rows.rows]


def _stem(name: str) -> str:
    return re.sub(r" [0-9]{1,6}$", "", name)
