"""Whether a reader has changed an input. Defaults are stored too, so having an answer does not tell."""

from typing import assert_never

from rulecalc.evaluation.defaults import worked_default
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.inputs import whole_number
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.scope import attempt
from rulecalc.language.notation import read_dice
from rulecalc.language.values import Value, as_list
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


def is_changed(filled: FilledForm, field: Input) -> bool:
    answer, value = filled.answer(field), filled.result(field.id)
    if isinstance(value, Pending) or answer.given is None or not answer.asked:
        return False
    if worked_default(field):
        return not answer.follows_default
    if isinstance(field, ChoiceInput) and field.settles:
        return False
    if isinstance(filled, Row):  # A row that is there from the start may bring answers of its own.
        for start in filled.group.field.default[filled.number - 1 : filled.number]:
            if field.id in start:
                return str(answer.given) != str(start[field.id])
    match field:
        case IntegerInput() | NumberInput():
            return value != _default_number(filled, field)
        case DrawInput():
            return whole_number(answer.given) != _default_number(filled, field)
        case DiceInput():
            return value != (read_dice(field.default) if field.default else None)
        case PointsInput():
            return any(
                (whole_number(box.shown) or 0) != (_default_number(filled, field, key=key) or 0)
                for key, box in answer.boxes.items()
            )
        case RowsInput():
            rows = filled.rows(field)
            has_other_rows = not field.loop and len(rows) != len(field.default)
            return has_other_rows or any(is_changed(row, it) for row in rows for it in field.form.inputs)
        case ChoiceInput() if field.many:
            return set(map(str, as_list(value))) != set(map(str, field.default or ()))
        case ChoiceInput() | TextInput() | ToggleInput():
            return str(value or "") != str(field.default or "").strip()
        case _:
            assert_never(field)


def _default_number(
    filled: FilledForm, field: IntegerInput | NumberInput | DrawInput | PointsInput, **names: Value
) -> Value:
    if not (default := field.default):
        return None
    env = filled.env_of(field.id).with_names(names)
    return attempt(filled.run, default.path, lambda: env.evaluate(default), None)
