"""Telling apart in stored answers what the reader gave, what chance gave, and defaults written out."""

from collections.abc import Callable, Iterator
from typing import Any

from rulecalc.chance.draft import Answers
from rulecalc.chance.leeway import Leeway
from rulecalc.commands.marks import marks_in, with_marks
from rulecalc.evaluation.answers import ROW_ID, as_choices, given_for, stored_name
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.inputs import toggle_state, typed_number
from rulecalc.evaluation.scope import attempt
from rulecalc.language.values import Key
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import (
    ChoiceInput,
    DiceInput,
    Input,
    IntegerInput,
    PointsInput,
    RowsInput,
    TextInput,
    ToggleInput,
    can_be_rolled,
)

_BLANKS: tuple[Any, ...] = (None, "", (), [], {})


def without_chance(
    calculator: Calculator, root: FilledForm, goes: Callable[[str], bool], is_settled: bool = False
) -> Answers:
    """The answers without defaults, and without those of chance's that `goes` picks by their dotted names.

    With `is_settled`, whatever the reader has let stand, such as a blank, counts as an answer.
    """
    answers = _stripped(root, goes, is_settled)
    own = _stripped(root, lambda _: True, False)
    # A default that shows as chosen has been accepted by whoever has answered anything beside it.
    for form in [step.form for step in calculator.steps] or [calculator.form]:
        if any(stored_name(field, own) in own for field in form.inputs):
            for field in (it for it in form.inputs if isinstance(it, (ChoiceInput, ToggleInput))):
                stored = given_for(field, root.given)
                if stored not in _BLANKS and field.id not in marks_in(root.given):
                    answers[stored_name(field, root.given)] = stored
    return answers


def _stripped(filled: FilledForm, goes: Callable[[str], bool], is_settled: bool) -> dict[str, Any]:
    answers, marks = with_marks(filled.given, {}), marks_in(filled.given)
    is_added = isinstance(filled, Row) and not filled.group.field.loop and ROW_ID in filled.given
    for field in filled.form.inputs:
        stored, mark = answers.pop(stored_name(field, answers), None), marks.get(field.id)
        is_gone = goes(filled.prefix + field.id)
        if isinstance(field, RowsInput):
            stored = _stripped_rows(filled, field, stored, goes, is_settled)
        elif isinstance(field, PointsInput) and isinstance(stored, dict | None):
            stored = _stripped_points(filled, field, stored or {}, mark, is_gone, is_settled)
        elif mark and is_gone:
            rest = (
                [it for it in stored if it not in mark]
                if isinstance(mark, list) and type(stored) is list
                else []
            )
            stored = rest or None
        elif is_settled and stored is None and isinstance(field, ChoiceInput) and field.optional:
            stored = ([] if field.many else "") if filled.answer(field).asked and not field.default else None
        elif not (mark or is_settled) and _is_default(filled, field, stored, keeps_figures=is_added):
            stored = None
        if stored is not None:
            answers[field.id] = stored
    return answers


def _is_default(filled: FilledForm, field: Input, stored: Any, keeps_figures: bool = False) -> bool:
    """With `keeps_figures`, only a blank is: in a row that the reader added, they saw and kept the rest."""
    if isinstance(field, ChoiceInput):
        chosen = as_choices(stored, field.many)
        if not chosen:
            return chosen is not None and not (field.optional and field.default)
        return not keeps_figures and chosen == as_choices(field.default, field.many)
    if isinstance(field, (RowsInput, PointsInput)) or stored in _BLANKS:
        return stored in _BLANKS
    if keeps_figures:
        return False
    if isinstance(field, ToggleInput):
        return toggle_state(stored) == field.default
    if isinstance(field, (TextInput, DiceInput)):
        return bool(stored == field.default)
    return _is_default_number(filled, field, stored, "")


def _is_default_number(filled: FilledForm, field: Input, stored: Any, key: Key) -> bool:
    formula, number = getattr(field, "default", None), typed_number(field, stored)
    if not formula:
        return number == 0 and isinstance(field, PointsInput)
    env = filled.env_of(field.id).with_names({"key": key})
    return number is not None and number == attempt(
        filled.run, field.path, lambda: env.evaluate(formula), None
    )


def _stripped_points(
    filled: FilledForm, field: PointsInput, stored: Answers, mark: Any, is_gone: bool, is_settled: bool
) -> Answers | None:
    amounts, marked = dict(stored), mark if isinstance(mark, list) else ()
    for key, box in filled.answer(field).boxes.items():
        if is_settled and not is_gone:
            amounts[str(key)] = box.shown
        elif is_gone if str(key) in marked else _is_default_number(filled, field, amounts.get(str(key)), key):
            amounts.pop(str(key), None)
    return amounts or None


def _stripped_rows(
    filled: FilledForm, field: RowsInput, stored: Any, goes: Callable[[str], bool], is_settled: bool
) -> Any:
    answer, rows = filled.answer(field), filled.rows(field)
    if answer.follows_default or not answer.asked or (stored and not rows):
        return stored
    if field.loop:
        return {
            row.key: own for row in rows if (own := _stripped(row, goes, is_settled))
        } | answer.unused or None
    is_gone = goes(filled.prefix + field.id)
    kept = [row for row in rows if not (is_gone and ROW_ID in marks_in(row.given))]
    listed = [_stripped(row, goes, is_settled) for row in kept]
    if is_settled and len(kept) == len(rows):
        return listed
    return None if listed == list(field.default) else listed


def marked(filled: FilledForm, leeway: Leeway, chosen: Answers) -> dict[str, Any]:
    """A finished form's answers, with a mark on each that chance gave. `chosen` lacks the defaults."""
    answers, marks = dict(filled.given), dict[str, Any]()
    if leeway.given_in(filled) is None:
        marks[ROW_ID] = 1
    for field in filled.form.inputs:
        stored, own = answers.get(field.id, ()), chosen.get(field.id, ())
        given = leeway.given_to(filled, field)
        if ROW_ID in marks and isinstance(field, IntegerInput):
            own = stored  # In a row of chance's, a number left at its default is chance's too.
        if own in _BLANKS or stored in _BLANKS or not filled.answer(field).asked:
            continue
        if isinstance(field, RowsInput) and filled.rows(field) and not filled.answer(field).follows_default:
            rows = {
                row.key: marked(row, leeway, own.get(row.key, {}) if field.loop else own[row.number - 1])
                for row in filled.rows(field)
            }
            answers[field.id] = (
                stored | {key: it for key, it in rows.items() if it} if field.loop else [*rows.values()]
            )
        elif isinstance(field, PointsInput):
            marks[field.id] = list(_own_keys(filled, field, leeway))
        elif isinstance(field, ChoiceInput) and field.many and given:
            marks[field.id] = stored[len(leeway.given_options(filled, field)) :]
        elif given is None:
            is_chosen = isinstance(field, ChoiceInput) or field.chance or can_be_rolled(field)
            marks[field.id] = int(bool(is_chosen) or not _is_default(filled, field, stored))
    return with_marks(answers, {name: mark for name, mark in marks.items() if mark})


def _own_keys(filled: FilledForm, field: PointsInput, leeway: Leeway) -> Iterator[str]:
    for key, box in filled.answer(field).boxes.items():
        if leeway.is_open_key(filled, field, key) and not _is_default_number(filled, field, box.shown, key):
            yield str(key)
