"""What the commands that fill in a form do to its answers."""

import zlib
from collections.abc import Mapping
from random import Random
from typing import Any, assert_never

from rulecalc.actions.rows import with_row, with_row_before, without_row
from rulecalc.commands.kinds import (
    AddRows,
    BaseCommand,
    Drop,
    Enforce,
    Fill,
    Forget,
    FormCommand,
    MoveRow,
    Pick,
    RemoveRow,
    SetAnswer,
    Waive,
)
from rulecalc.errors import InputError
from rulecalc.evaluation.answers import (
    ROW_ID,
    WAIVED,
    WAIVED_FOR,
    Update,
    as_choices,
    new_row_id,
    split_path,
    with_change,
)
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.inputs import Answer
from rulecalc.evaluation.locating import GONE, locate, locate_row, locate_rows
from rulecalc.evaluation.problems import present_terms
from rulecalc.model.form import ChoiceInput, Form, Input, RowsInput


def answers_after(root: FilledForm, command: FormCommand) -> Mapping[str, Any]:
    answers = root.given

    def changed(name: str, change: Update) -> Mapping[str, Any]:
        return with_change(root.form, answers, name, change) if name else _as_map(change(answers))

    match command:
        case SetAnswer(name, answer):
            field = _input_named(root.form, name)
            is_one_of_many = isinstance(field, ChoiceInput) and field.many and isinstance(answer, str)
            return changed(name, lambda _: [answer] * bool(answer) if is_one_of_many else answer)
        case Fill():
            for name, answer in command.answers.items():
                answers = changed(name, lambda _, answer=answer: answer)  # type: ignore[misc]
            return answers
        case Pick(name, option):
            many = _choice_of_many(root.form, name)
            if not many or (many.count and takes_one(many, locate(root, name)[0].answer(many))):
                return answers_after(root, SetAnswer(name, option))
            return changed(name, lambda old: list(dict.fromkeys([*_chosen(many, old), option])))
        case Drop(name, option):
            if not (choice := _choice_of_many(root.form, name)):
                return answers_after(root, SetAnswer(name, ""))
            return changed(name, lambda old: [other for other in _chosen(choice, old) if other != option])
        case Forget(within, key):
            return changed(within, lambda old: {name: it for name, it in _as_map(old).items() if name != key})
        case Waive(place, waiver):
            terms = present_terms(locate(root, place + WAIVED)[0], waiver)
            answers = changed(place + WAIVED_FOR, lambda old: {**_as_map(old), waiver: terms})
            return changed(place + WAIVED, lambda old: [*_without(old, waiver), waiver])
        case Enforce(place, waiver):
            return changed(place + WAIVED, lambda old: _without(old, waiver))
        case AddRows():
            return _with_rows(root, command)
        case RemoveRow(row):
            return without_row(root, answers, locate_row(root, row))
        case MoveRow(row, before):
            return with_row_before(root, answers, locate_row(root, row), locate_row(root, before))
        case _:
            assert_never(command)


def takes_one(field: ChoiceInput, answer: Answer) -> bool:
    """Whether choosing an option replaces the one before."""
    held = len(answer.chosen) + len(answer.unused)
    return not field.many or (answer.count == 1 and held <= 1 and not field.optional)


def ids_from(command: BaseCommand) -> Random:
    """Draws the ids of new rows, the same wherever the command is applied."""
    return Random(zlib.crc32(command.id.encode()))


def _with_rows(root: FilledForm, command: AddRows) -> Mapping[str, Any]:
    rows, answers, random = locate_rows(root, command.list), root.given, ids_from(command)
    if rows.field.max is not None and len(rows.rows) + len(command.rows) > rows.field.max:
        raise InputError(f"{rows.name}: there can be at most {rows.field.max}.")
    for row in command.rows:
        answers = with_row(root, answers, rows, {ROW_ID: new_row_id(random), **row})[0]
    return answers


def _input_named(form: Form, name: str) -> Input:
    field = None
    for part in split_path(name)[::2]:
        field = form.cells.get(part)
        if isinstance(field, RowsInput):
            form = field.form
    if not isinstance(field, Input):
        raise InputError(GONE)
    return field


def _choice_of_many(form: Form, name: str) -> ChoiceInput | None:
    field = _input_named(form, name)
    return field if isinstance(field, ChoiceInput) and field.many else None


def _chosen(field: ChoiceInput, old: Any) -> list[str]:
    return as_choices(field.default if old is None else old, many=True) or []


def _without(old: Any, waiver: str) -> list[Any]:
    return [other for other in old if other != waiver] if isinstance(old, list) else []


def _as_map(old: Any) -> Mapping[str, Any]:
    return old if isinstance(old, Mapping) else {}
