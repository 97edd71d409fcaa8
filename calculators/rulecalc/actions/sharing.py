"""What a row of a fight shares with the saved character that it was taken from."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rulecalc.evaluation.answers import ORIGIN, ROW_ID, with_row_ids
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.evaluation.scope import attempt
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import Cell, Form, Input, RowsInput
from rulecalc.model.play import Intake

FOLLOWS = "#follows"
"""The key under which a row notes its character's `calculator`, and what that last `gave` it.

A row that has an origin and lacks this is a copy.
"""


class Follower(NamedTuple):
    """A row that is one with a saved character."""

    row: Row
    origin: str
    intake: Intake
    theirs: Form


def shares_anything(form: Form) -> bool:
    return any(intake.shares for field in form.tracked for intake in field.form.takes)


def has_ended(calculator: Calculator, root: FilledForm) -> bool:
    ended = calculator.play and calculator.play.ended
    return bool(ended and attempt(root.run, ended.path, lambda: root.env().evaluate(ended), None))


def followers(calculator: Calculator, root: FilledForm) -> Iterator[Follower]:
    if has_ended(calculator, root):
        return
    for row in (row for field in root.form.tracked for row in root.rows(field)):
        origin, follows = row.given.get(ORIGIN), row.given.get(FOLLOWS)
        if not (isinstance(origin, str) and isinstance(follows, dict)):
            continue
        for intake in row.form.takes:
            source = root.run.game.calculator(intake.calculator.text)
            if intake.shares and follows.get("calculator") in (source.id, *source.was):
                yield Follower(row, origin, intake, source.form)
                break


def is_copy(row: Row) -> bool:
    """Whether it came from a character whose wounds it could share, and does not."""
    can_share = any(intake.shares for intake in row.form.takes)
    return can_share and bool(row.given.get(ORIGIN)) and FOLLOWS not in row.given


def shared_answers(filled: FilledForm, other: Form, intake: Intake) -> dict[str, Any]:
    """The answers that it shares, less any part of them that the other form does not ask for."""
    answers = normalised_answers(filled)
    return {
        name: _known_to_both(filled.form.cells[name], other.cells[name], answers.get(name))
        for name in (link.text for link in intake.shares)
    }


def _known_to_both(ours: Cell, theirs: Cell, answer: Any) -> Any:
    """A row names every input that both have, so that clearing one clears the other too."""
    if not (isinstance(ours, RowsInput) and isinstance(theirs, RowsInput) and _are_rows(answer)):
        return answer
    both = [
        (it, theirs.form.cells[it.id])
        for it in ours.form.inputs
        if isinstance(theirs.form.cells.get(it.id), Input)
    ]
    return [
        {ROW_ID: row[ROW_ID]} | {one.id: _known_to_both(one, other, row.get(one.id)) for one, other in both}
        for row in with_row_ids(answer)
    ]


def with_own_parts(old: Any, new: Any) -> Any:
    """A shared answer as it comes from the other form. Rows keep the answers that only this form asks for."""
    if not (_are_rows(old) and _are_rows(new)):
        return new
    own = {row[ROW_ID]: row for row in with_row_ids(old)}
    return [{**own.get(row.get(ROW_ID), {}), **row} for row in new]


def _are_rows(answer: Any) -> bool:
    return isinstance(answer, list) and all(isinstance(row, dict) for row in answer)


def all_shared(calculator: Calculator, root: FilledForm) -> dict[str, dict[str, Any]] | None:
    """The shared answers of each character in a fight, by its id. `None` where nothing could be shared."""
    if not shares_anything(root.form):
        return None
    return {it.origin: shared_answers(it.row, it.theirs, it.intake) for it in followers(calculator, root)}
