"""Answers that are for their owner alone, such as a GM's notes."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from rulecalc.model.form import Form, Input, RowsInput


def has_private_inputs(form: Form) -> bool:
    return bool(_holding_secrets(form))


@lru_cache(maxsize=256)
def _holding_secrets(form: Form) -> list[Input]:
    return [
        it for it in form.inputs if it.private or (isinstance(it, RowsInput) and has_private_inputs(it.form))
    ]


def without_private(form: Form, answers: Any) -> Any:
    if not (isinstance(answers, Mapping) and has_private_inputs(form)):
        return answers
    shared = dict(answers)
    for field in _holding_secrets(form):
        for name in shared.keys() & {field.id, *field.was}:
            rows = shared[name]
            if field.private:
                del shared[name]
            elif isinstance(field, RowsInput) and isinstance(rows, list):
                shared[name] = [without_private(field.form, row) for row in rows]
            elif isinstance(field, RowsInput) and isinstance(rows, Mapping):
                shared[name] = {key: without_private(field.form, row) for key, row in rows.items()}
    return shared
