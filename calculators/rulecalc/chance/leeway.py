"""Which answers chance may give, and which belong to the reader, the GM or play."""

import re
from collections.abc import Collection, Iterator
from enum import IntEnum
from typing import Any

from rulecalc.chance.draft import Answers
from rulecalc.evaluation.answers import as_choices, given_for, row_ids
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.inputs import former_ids
from rulecalc.language.values import Key
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import (
    ChoiceInput,
    DiceInput,
    Form,
    Input,
    IntegerInput,
    NumberInput,
    PointsInput,
    RowsInput,
    TextInput,
    ToggleInput,
    can_be_rolled,
)

_LAST_NAME = re.compile(r"(\w+)\s*(?:\[.*\])?\s*$")


class Say(IntEnum):
    """How much say chance has over an input."""

    NONE = 0
    LAST_RESORT = 1
    """Only if nothing else will finish the form."""
    ON_NEED = 2
    """Only to meet a check."""
    FREE = 3


class Leeway:
    def __init__(
        self, calculator: Calculator, given: Answers, within: Collection[Input] | None = None
    ) -> None:
        self.calculator, self.given = calculator, given
        self._within = frozenset(calculator.form.inputs if within is None else within)
        self.is_whole = self._within == frozenset(calculator.form.inputs)
        self._in_play = frozenset(_changed_in_play(calculator.form))
        settings = {
            link.text
            for block in calculator.sheet
            if block.edit and (block.screen_only or block.only == "play")
            for link in block.show
        }
        stepless = calculator.own_form.inputs if calculator.steps else ()
        self._settings = {it for it in calculator.form.inputs if it.id in settings or it in stepless}

    def given_in(self, filled: FilledForm) -> Answers | None:
        """What the reader gave in this form. `None` in a row that chance added."""
        if not isinstance(filled, Row):
            return self.given
        field, outer = filled.group.field, self.given_in(filled.group.filled)
        rows = None if outer is None else given_for(field, outer)
        if field.loop:
            keys = (filled.key, *former_ids(filled.subject))
            return next((rows[key] for key in keys if key in rows), {}) if isinstance(rows, dict) else {}
        rows = field.default if rows is None else rows
        return dict(zip(row_ids(rows), rows, strict=True)).get(filled.id)

    def given_to(self, filled: FilledForm, field: Input) -> Any:
        return given_for(field, self.given_in(filled) or {})

    def given_options(self, filled: FilledForm, field: ChoiceInput) -> list[str]:
        return as_choices(self.given_to(filled, field), field.many) or []

    def is_open_key(self, filled: FilledForm, field: Input, key: Key) -> bool:
        given = self.given_to(filled, field)
        if not isinstance(field, PointsInput) or not isinstance(given, dict):
            return given is None
        return all(given.get(spelling) is None for spelling in (str(key), *former_ids(key)))

    def is_within(self, filled: FilledForm, field: Input) -> bool:
        """Whether it is on the step that is being finished."""
        return outermost(filled, field) in self._within

    def say(self, filled: FilledForm, field: Input) -> Say:
        return self.say_on_any_step(filled, field) if self.is_within(filled, field) else Say.NONE

    def say_on_any_step(self, filled: FilledForm, field: Input) -> Say:
        if _is_left(filled, field) or not self._has_room(filled, field):
            return Say.NONE
        if field.chance or can_be_rolled(field) or needs_answer(field):
            return Say.FREE
        is_plain = isinstance(field, (IntegerInput, NumberInput, ToggleInput))
        if field.more or field.private or field in self._settings or getattr(field, "tracker", None):
            return Say.NONE if is_plain else Say.LAST_RESORT
        return Say.ON_NEED if field.id in self._in_play and not isinstance(field, ChoiceInput) else Say.FREE

    def _has_room(self, filled: FilledForm, field: Input) -> bool:
        if isinstance(field, (TextInput, DiceInput)) and not (field.chance and field.chance.words):
            return False
        if isinstance(field, RowsInput):
            return not field.loop and not filled.answer(field).follows_default
        if isinstance(field, PointsInput):
            return any(self.is_open_key(filled, field, key) for key in filled.answer(field).boxes)
        if isinstance(field, ChoiceInput) and (field.settles or field.many):
            count = filled.answer(field).count
            return not field.settles and (count is None or len(self.given_options(filled, field)) < count)
        return self.given_to(filled, field) is None


def outermost(filled: FilledForm, field: Input) -> Input:
    """The calculator's own input that it stands in."""
    return outermost(filled.group.filled, filled.group.field) if isinstance(filled, Row) else field


def _is_left(filled: FilledForm, field: Input) -> bool:
    if field.chance and field.chance.leave:
        return True
    if not isinstance(filled, Row):
        return False
    outer, rows = filled.group.filled, filled.group.field
    # Rows that follow a formula are not in the answers, so nothing can be written in one.
    return _is_left(outer, rows) or outer.answer(rows).follows_default


def needs_answer(field: Input) -> bool:
    if isinstance(field, (ToggleInput, PointsInput, RowsInput)):
        return False
    return not field.optional and field.default in (None, "")


def needs_a_person(form: Form) -> bool:
    """Whether a new row would ask for words that chance does not have."""
    return any(
        isinstance(field, (TextInput, DiceInput))
        and needs_answer(field)
        and not field.chance
        and not field.when
        for field in form.inputs
    )


def _changed_in_play(form: Form) -> Iterator[str]:
    for action in form.actions:
        for target, _ in (pair for change in action.changes for pair in (*change.sets, *change.adds)):
            if found := _LAST_NAME.search(target.text):
                yield found[1]
    yield from (value.pool.lost.text for value in form.values if value.pool)
    for field in form.inputs:
        if isinstance(field, RowsInput):
            yield from _changed_in_play(field.form)
