"""Filling in a row from an entry of a collection, such as a beast from the bestiary."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from rulecalc.actions.intake import ENTRY, naming_input
from rulecalc.errors import InputError, RulesError
from rulecalc.evaluation.answers import as_answer
from rulecalc.evaluation.filled_form import Rows
from rulecalc.evaluation.game_values import Fields
from rulecalc.evaluation.run import Env, Run
from rulecalc.language.display import show
from rulecalc.language.values import Item, Value
from rulecalc.model.form import Form, Input, RowsInput, TextInput
from rulecalc.model.game import follow


def entry_answers(rows: Rows, target: str) -> dict[str, Any]:
    """The answers for a new row. What the entry does not give is left for the reader."""
    run, form = rows.filled.run, rows.field.form
    collection_id, _, entry_id = target.partition("/")
    intake = next((it for it in form.takes_entries if it.collection.text == collection_id), None)
    entry = follow(entry_id, run.game.collections[collection_id].entries) if intake else None
    if not intake or not entry:
        raise InputError("That is not something that can be added here.")
    item = run.game_values.collection(collection_id).item(entry.id)
    assert isinstance(item.fields, Fields)
    values = dict(_fields(item.fields, run))
    env, given = Env(run, run, {**values, "this": item}), {}
    for name, formula in intake.given.items():
        # Not every beast has every figure, such as a first attack.
        with suppress(RulesError):
            given[name] = env.evaluate(formula)
    unsaid = {name: value for name, value in values.items() if name not in intake.given}
    title = {named: entry.name} if (named := naming_input(rows.field)) else {}
    return {**title, **_answers(form, unsaid | given, run), ENTRY: f"{collection_id}/{entry.id}"}


def _fields(fields: Fields, run: Run) -> Iterator[tuple[str, Value]]:
    for name in fields.record.fields:
        with suppress(RulesError):
            yield name, fields.member(name, run)


def _answers(form: Form, values: Mapping[str, Value], run: Run) -> dict[str, Any]:
    """Each value answers the input that has its name, or once had it."""
    found = (
        (field, next((values[name] for name in (field.id, *field.was) if name in values), None))
        for field in form.inputs
    )
    return {field.id: _answer(field, value, run) for field, value in found if value not in (None, "", ())}


def _answer(field: Input, value: Value, run: Run) -> Any:
    if isinstance(field, TextInput):
        return show(value)
    if not (isinstance(field, RowsInput) and isinstance(value, tuple)):
        return as_answer(value)
    records = (it.fields if isinstance(it, Item) else it for it in value)
    maps = (dict(_fields(it, run)) if isinstance(it, Fields) else it for it in records)
    return [
        _answers(field.form, {str(key): part for key, part in it.items()}, run)
        for it in maps
        if isinstance(it, dict)
    ]
