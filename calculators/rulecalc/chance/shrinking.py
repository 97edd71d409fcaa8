"""The fewest and plainest answers that still show something, and how to type them."""

import shlex
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rulecalc.evaluation.answers import ROW_ID, path_segment
from rulecalc.model.form import Form, RowsInput

_MOST_TRIES = 400


def smallest(answers: Mapping[str, Any], shows: Callable[[Mapping[str, Any]], bool]) -> Mapping[str, Any]:
    tries, is_smaller = 0, True
    while is_smaller:
        is_smaller, passed = False, 0
        while tries < _MOST_TRIES:
            simpler = next((it for at, it in enumerate(_simpler(dict(answers))) if at >= passed), None)
            if simpler is None:
                break
            tries += 1
            if shows(simpler):
                answers, is_smaller = simpler, True
            else:
                passed += 1
    return answers


def _simpler(value: Any) -> Iterator[Any]:
    """Whole parts go first, and then parts of what is left."""
    if isinstance(value, dict):
        yield from ({key: it for key, it in value.items() if key != gone} for gone in reversed(value))
        yield from (value | {key: it} for key, part in value.items() for it in _simpler(part))
    elif isinstance(value, list):
        yield from (value[:at] + value[at + 1 :] for at in reversed(range(len(value))))
        yield from (
            [*value[:at], it, *value[at + 1 :]] for at, part in enumerate(value) for it in _simpler(part)
        )
    elif type(value) is int and value:
        sign = 1 if value > 0 else -1
        yield from dict.fromkeys(
            it for it in (0, sign, sign * (abs(value) // 2), value - sign) if it != value
        )


def as_typed(form: Form, answers: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    """As `rulewright calc` takes them."""
    for name, answer in ((name, it) for name, it in answers.items() if not name.startswith(ROW_ID)):
        field = form.cells.get(name)
        if isinstance(field, RowsInput):
            for key, row in answer.items() if isinstance(answer, dict) else enumerate(answer, 1):
                place = f"{prefix}{name}.{path_segment(str(key))}."
                blank = [f"{place}{it.id}=" for it in field.form.inputs if getattr(it, "optional", False)][:1]
                yield from list(as_typed(field.form, row, place)) or ([] if field.loop else blank)
        elif isinstance(answer, dict):
            yield from (shlex.quote(f"{prefix}{name}.{path_segment(key)}={it}") for key, it in answer.items())
        elif answer != []:
            words = ",".join(map(str, answer)) if isinstance(answer, list) else str(answer)
            yield shlex.quote(f"{prefix}{name}={words.lower() if isinstance(answer, bool) else words}")
