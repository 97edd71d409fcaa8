"""The note of which answers chance gave. An answer is the reader's own once they change it."""

from collections.abc import Mapping
from typing import Any

from rulecalc.evaluation.answers import ROW_ID, row_ids
from rulecalc.model.form import Form, PointsInput, RowsInput

MARKS = "#chance"
"""In a form's answers, by input: 1, or its keys or options that are chance's. `ROW_ID` is the row."""
NAME = "#name"
"""Among a whole document's marks: the name that chance gave it."""


def marks_in(answers: Mapping[str, Any]) -> Mapping[str, Any]:
    marks = answers.get(MARKS)
    return marks if isinstance(marks, dict) else {}


def has_marks(answers: Any) -> bool:
    """In these answers, or in any row among them."""
    waiting = [answers]
    for holder in waiting:
        if type(holder) is dict:
            if MARKS in holder:
                return True
            waiting += holder.values()
        elif type(holder) is list:
            waiting += holder
    return False


def with_marks(answers: Mapping[str, Any], marks: Mapping[str, Any]) -> dict[str, Any]:
    return {name: it for name, it in answers.items() if name != MARKS} | ({MARKS: marks} if marks else {})


def without_touched(form: Form, before: Any, after: Any) -> Any:
    """`after`, with no mark on what differs from `before`. A row that is changed is wholly the reader's."""
    if not (isinstance(before, Mapping) and isinstance(after, Mapping)) or before == after:
        return after
    answers, marks = dict(after), dict(marks_in(after))
    for field in form.inputs:
        old, new, marked = before.get(field.id), after.get(field.id), marks.get(field.id)
        if old == new:
            continue
        if ROW_ID in marks:
            marks = {}
        marks.pop(field.id, None)
        if isinstance(field, RowsInput) and new is not None:
            answers[field.id] = _rows(field.form, old, new)
        elif isinstance(field, PointsInput) and isinstance(marked, list) and ROW_ID not in marks_in(after):
            amounts = [it if isinstance(it, dict) else {} for it in (old, new)]
            same = [key for key in marked if amounts[0].get(str(key)) == amounts[1].get(str(key))]
            marks |= {field.id: same} if same else {}
    return after if answers == after and marks == marks_in(after) else with_marks(answers, marks)


def _rows(form: Form, old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: without_touched(form, old.get(key), row) for key, row in new.items()}
    if not all(isinstance(rows, list) and all(isinstance(it, dict) for it in rows) for rows in (old, new)):
        return new
    earlier = dict(zip(row_ids(old), old, strict=True))
    return [without_touched(form, earlier.get(it), row) for it, row in zip(row_ids(new), new, strict=True)]
