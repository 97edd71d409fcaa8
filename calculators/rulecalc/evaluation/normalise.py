"""Answers as they should be stored: renames followed, defaults written out, and nothing dropped."""

from functools import partial
from typing import Any, assert_never

from rulecalc.evaluation.answers import WAIVED, WAIVED_FOR, stored_name
from rulecalc.evaluation.defaults import as_stored
from rulecalc.evaluation.filled_form import FilledForm, Rows
from rulecalc.evaluation.inputs import Answer, NumberBox, toggle_state, whole_number
from rulecalc.evaluation.problems import present_terms, waived_for
from rulecalc.language.bindings import Names
from rulecalc.language.syntax import names_under, parse
from rulecalc.language.values import answer_for
from rulecalc.model.form import (
    ChoiceInput,
    DiceInput,
    DrawInput,
    Input,
    IntegerInput,
    NumberInput,
    PointsInput,
    RowsInput,
    TextInput,
    ToggleInput,
)


def normalised_answers(filled: FilledForm) -> dict[str, Any]:
    return filled.remember(("stored",), partial(_normalised, filled))


def _normalised(filled: FilledForm) -> dict[str, Any]:
    filled.rely_on_given()
    others, normalised = dict(filled.given), {}
    for field in filled.form.inputs:
        answer = filled.answer(field)
        others.pop(stored_name(field, filled.given), None)
        stored = _stored(field, answer, filled) if answer.asked else answer.given
        if stored is not None:
            normalised[field.id] = stored
    others.pop(WAIVED_FOR, None)
    if filled.waived:
        # One that has no figures yet, as those of the earlier releases have not, is for the present ones.
        known = waived_for(filled)
        others[WAIVED] = list(filled.waived)
        others[WAIVED_FOR] = {
            it: known[it] if it in known else present_terms(filled, it) for it in filled.waived
        }
    return normalised | others


def _stored(field: Input, answer: Answer, filled: FilledForm) -> Any:
    given = answer.given
    match field:
        case IntegerInput() | NumberInput() | DrawInput():
            is_kept = answer.boxes and (given is not None or _has_fixed_default(field, filled))
            return _number(answer.boxes[""]) if is_kept else given
        case PointsInput():
            return _points(field, answer, filled) if field.id in filled.results else given
        case ToggleInput():
            state = field.default if given is None else toggle_state(given)
            return given if state is None else state
        case TextInput() | DiceInput():
            return None if answer.follows_default else (field.default or None) if given is None else given
        case ChoiceInput():
            return given if answer.options is None else _choice(field, answer)
        case RowsInput():
            return _rows(rows, answer) if isinstance(rows := filled.result(field.id), Rows) else given
        case _:
            assert_never(field)


def _choice(field: ChoiceInput, answer: Answer) -> list[str] | str | None:
    chosen = [*map(answer_for, answer.chosen), *answer.unused]
    if not chosen:
        return None if field.default is None else [] if field.many else ""
    return chosen if field.many else chosen[0]


def _rows(rows: Rows, answer: Answer) -> Any:
    if not rows.field.loop:
        return as_stored([normalised_answers(row) for row in rows.rows], answer)
    by_key = {row.key: answers for row in rows.rows if (answers := normalised_answers(row))}
    return (by_key | answer.unused) or None


def _number(box: NumberBox) -> Any:
    number = whole_number(box.shown)
    return box.shown if number is None else number


def _points(field: PointsInput, answer: Answer, filled: FilledForm) -> dict[str, Any] | None:
    amounts = {str(key): _number(box) for key, box in answer.boxes.items()}
    if not field.default:
        amounts = {key: amount for key, amount in amounts.items() if amount != 0}
    elif not _has_fixed_default(field, filled):
        return answer.given or None
    return (amounts | answer.unused) or None


def _has_fixed_default(
    field: IntegerInput | NumberInput | DrawInput | PointsInput, filled: FilledForm
) -> bool:
    """A default that follows other answers is a result, so it is not stored and goes on following them."""
    if not field.default:
        return False
    names = names_under(parse(field.default.text).tree)
    scope: Names = filled
    while isinstance(scope, FilledForm):
        if any(name in scope.cells or name in scope.results for name in names):
            return False
        scope = scope.outer
    return True
