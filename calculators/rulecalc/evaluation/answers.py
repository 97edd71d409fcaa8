"""Answers as they are stored: nested JSON, reached by dotted names such as `phases.#kqzvbe.career`.

A row is named by its lasting id. People may write its number in place of that: `phases.2.career`.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from rulecalc import limits
from rulecalc.errors import InputError, suggestion
from rulecalc.language.values import TYPED_IN, Value, answer_for
from rulecalc.model.form import Form, Input, PointsInput, RowsInput

WAIVED = "waived"
WAIVED_FOR = "#waived_for"
"""The key of the figures that each waiver was given for."""
ROW_ID = "#"
"""The key of a row's lasting id. Any key that starts with it is the engine's own note, and no input's."""
ROW_NUMBER = "#number"
"""The number that a row was given, where that is no longer its place in the list."""
ORIGIN = "#from"
"""The key under which a row notes the saved character that it was taken from."""
Update = Callable[[Any], Any]


def path_segment(key: str) -> str:
    return key.replace("%", "%25").replace(".", "%2E")


def split_path(dotted: str) -> list[str]:
    return [segment.replace("%2E", ".").replace("%25", "%") for segment in dotted.split(".")]


def stored_name(field: Input, given: Mapping[str, Any]) -> str:
    """The id that an input's answer is stored under, which may be a former one."""
    return field.id if field.id in given else next((old for old in field.was if old in given), field.id)


def given_for(field: Input, given: Mapping[str, Any]) -> Any:
    return given.get(stored_name(field, given) if field.was else field.id)


def is_unchanged(before: Any, after: Any) -> bool:
    """`==` alone takes 1 for true, and overlooks the order of keys."""
    if before is after or type(before) is not type(after):
        return before is after
    if isinstance(before, dict):
        return list(before) == list(after) and all(map(is_unchanged, before.values(), after.values()))
    if isinstance(before, list):
        return len(before) == len(after) and all(map(is_unchanged, before, after))
    return bool(before == after)


def as_choices(given: Any, many: bool) -> list[str] | None:
    """The ids in a choice's answer, or `None` if it has the wrong shape."""
    if isinstance(given, str) and many and not given.startswith(TYPED_IN):
        given = given.split(",")
    members = given if isinstance(given, list) else [] if given is None else [given]
    if any(type(member) not in (str, int) or len(str(member)) > limits.TEXT_LENGTH for member in members):
        return None
    return [text for member in members if (text := str(member).strip())]


def as_answer(value: Value) -> Any:
    """A result as it would be stored, were it typed into an input."""
    match value:
        case int():
            return value
        case tuple():
            return [as_answer(member) for member in value]
        case dict():
            return {str(key): as_answer(member) for key, member in value.items()}
        case Fraction():
            return str(value)
    return None if value is None else answer_for(value)


def row_ids(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    """A row that has never been moved needs no stored id: it is known by its number."""
    stored = [found if isinstance(found := row.get(ROW_ID), str) else "" for row in rows]
    ids: dict[str, None] = {}
    for number, identifier in enumerate(stored, 1):
        if not identifier or identifier in ids:
            identifier = str(number)
            while identifier in ids or identifier in stored:
                identifier += "x"
        ids[identifier] = None
    return list(ids)


def with_row_ids(rows: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """The rows, fit to be moved."""
    return [{**row, ROW_ID: identifier} for row, identifier in zip(rows, row_ids(rows), strict=True)]


def new_row_id(random: Random) -> str:
    """Drawn and not counted, so that a choice of a row that has gone never lands on a later one."""
    return "".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=6))


def with_answer(form: Form, given: Mapping[str, Any], dotted: str, value: Any) -> dict[str, Any]:
    """A copy of `given` with one answer replaced. Rows count from 1, and the next number adds a row."""
    return with_change(form, given, dotted, lambda _: value)


def with_change(form: Form, given: Mapping[str, Any], dotted: str, change: Update) -> dict[str, Any]:
    return _changed(form, given, split_path(dotted), change)


def _changed(form: Form, given: Any, path: Sequence[str], change: Update) -> dict[str, Any]:
    answers = dict(given) if isinstance(given, Mapping) else {}
    name, *rest = path
    if (name == WAIVED or name.startswith(ROW_ID)) and not rest:
        return {**answers, name: change(answers.get(name))}
    field = next((field for field in form.inputs if name == field.id), None)
    field = field or next((field for field in form.inputs if name in field.was), None)
    field = field or next((old for it in form.migrations for old in it.form.inputs if name == old.id), None)
    if not field:
        raise InputError(f"unknown input '{name}'{suggestion(name, [field.id for field in form.inputs])}")
    old = answers.pop(stored_name(field, answers), None)
    if old is None and isinstance(field, RowsInput) and not field.loop:
        old = list(field.default)
    answers[field.id] = _changed_within(field, old, rest, change) if rest else change(old)
    return answers


def _changed_within(field: Input, old: Any, path: Sequence[str], change: Update) -> Any:
    key, *rest = path

    def changed(part: Any) -> Any:
        return (
            _changed(field.form, part, rest, change)
            if rest and isinstance(field, RowsInput)
            else change(part)
        )

    if (isinstance(field, PointsInput) and not rest) or (isinstance(field, RowsInput) and field.loop):
        parts = old if isinstance(old, dict) else {}
        return {**parts, key: changed(parts.get(key))}
    if not isinstance(field, RowsInput):
        raise InputError(f"'{field.id}' has no part '{'.'.join(path)}'")
    rows = list(old) if isinstance(old, list) else []
    if key.startswith(ROW_ID):
        ids = row_ids([row if isinstance(row, Mapping) else {} for row in rows])
        if key[1:] not in ids:
            raise InputError("That row is no longer there.")
        key = str(ids.index(key[1:]) + 1)
    if key not in map(str, range(1, len(rows) + 2)):
        raise InputError(
            f"'{field.id}' has no row '{key}'; rows count from 1, and the next is {len(rows) + 1}"
        )
    rows += [{}] * (int(key) - len(rows))
    rows[int(key) - 1] = changed(rows[int(key) - 1])
    return rows
