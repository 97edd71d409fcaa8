"""Defaults of dice, texts and rows that are worked out from other answers, and follow them until edited."""

import json
import zlib
from collections.abc import Mapping
from typing import Any

from rulecalc.errors import RulesError
from rulecalc.evaluation.answers import as_answer
from rulecalc.evaluation.inputs import Answer
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Env
from rulecalc.language.dice import as_dice
from rulecalc.language.display import show
from rulecalc.language.notation import dice_or_formula
from rulecalc.language.values import TYPED_IN, Item, Value, as_list, kind_of
from rulecalc.model.form import ChoiceInput, DiceInput, Input, RowsInput, TextInput
from rulecalc.model.source import Formula, Wording

_UNEDITED = "#default"
"""Rows are stored, so that they can be edited. Each notes here a checksum of them all as they came."""


def worked_default(field: Input) -> Formula | Wording | None:
    """`None` if the default is written out. Raises `RulesError` for dice that cannot be read."""
    if isinstance(field, RowsInput):
        return field.default_formula
    if isinstance(field, TextInput) and "{{" in field.default:
        return Wording(field.default, (*field.path, "default"))
    if isinstance(field, DiceInput) and field.default:
        said = dice_or_formula(field.default)
        return Formula(said, (*field.path, "default")) if isinstance(said, str) else None
    return None


def follow_default(field: Input, answer: Answer, env: Env) -> None:
    """Give an input that the reader has left alone its worked-out default, if it has one."""
    if not (answer.given is None or _is_unedited(answer.given)) or not (default := worked_default(field)):
        return
    answer.given, answer.follows_default = [] if isinstance(field, RowsInput) else "", True
    if isinstance(default, Wording):
        answer.given = env.say(default)
    elif isinstance(field, RowsInput):
        try:
            answer.given = [_row(field, member) for member in as_list(env.evaluate(default) or ())]
        except Pending:  # The reader can still add rows of their own.
            return
    elif (dice := env.evaluate(default)) is not None:
        answer.given = str(as_dice(dice))


def as_stored(rows: list[dict[str, Any]], answer: Answer) -> list[dict[str, Any]] | None:
    if answer.follows_default:
        return [{**row, _UNEDITED: _checksum(rows)} for row in rows] or None
    if any(_UNEDITED in row for row in rows):
        return [{key: it for key, it in row.items() if key != _UNEDITED} for row in rows]
    return rows


def _row(field: RowsInput, member: Value) -> dict[str, Any]:
    if not isinstance(member, dict):
        raise RulesError(f"each row needs a map such as {{'name': 'Rope'}}, not {kind_of(member)}")
    return {str(name): _answer(field.form.cells.get(str(name)), value) for name, value in member.items()}


def _answer(cell: object, value: Value) -> Any:
    """Words, such as a drawn row's, go into a choice as if they were typed."""
    if value is not None and isinstance(cell, TextInput):
        return show(value)
    if value is not None and isinstance(cell, ChoiceInput) and cell.other and not cell.many:
        return as_answer(value) if isinstance(value, Item) else TYPED_IN + show(value)
    return as_answer(value)


def _is_unedited(given: Any) -> bool:
    if not (
        isinstance(given, list) and given and all(isinstance(it, dict) and _UNEDITED in it for it in given)
    ):
        return False
    return bool(given[0][_UNEDITED] == _checksum(given))


def _checksum(rows: list[Any]) -> int:
    return zlib.crc32(json.dumps(list(map(_answers_in, rows)), sort_keys=True, default=str).encode())


def _answers_in(row: Mapping[str, Any]) -> dict[str, Any]:
    return {name: answer for name, answer in row.items() if not name.startswith("#")}
