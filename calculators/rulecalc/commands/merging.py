"""Takes in a change that was made to a copy of these answers, on another device, while these moved on too."""

from collections.abc import Mapping, Sequence
from typing import Any

from rulecalc.evaluation.answers import ROW_ID, row_ids, with_row_ids
from rulecalc.model.form import Form, Input, RowsInput
from rulecalc.model.parts import ValueCell

Answers = Mapping[str, Any]


def merged(form: Form, ours: Answers, before: Answers, after: Answers) -> dict[str, Any]:
    """What a pool has lost is added up, and rows are matched by id. Any other answer becomes the new one."""
    losses = {it.pool.lost.text for it in form.cells.values() if isinstance(it, ValueCell) and it.pool}
    answers = dict(ours)
    for name in {**before, **after}:
        own, old, new = ours.get(name), before.get(name), after.get(name)
        field = form.cells.get(name)
        if old == new or (isinstance(field, Input) and field.private):  # The copy never had those.
            continue
        if own == old:
            answers[name] = new
        elif name in losses and all(type(it or 0) is int for it in (own, old, new)):
            answers[name] = max(0, (own or 0) + (new or 0) - (old or 0))
        elif isinstance(field, RowsInput) and all(map(_is_list_of_rows, (own, old, new))):
            answers[name] = _merged_rows(field.form, own or [], old or [], new or [])
        elif isinstance(field, RowsInput) and all(map(_is_map_of_rows, (own, old, new))):
            own, old, new = own or {}, old or {}, new or {}
            rows = {
                key: merged(field.form, own.get(key, {}), old.get(key, {}), row) for key, row in new.items()
            }
            answers[name] = own | rows
        elif all(isinstance(it or {}, dict) for it in (own, old, new)):
            changed = {key: (new or {}).get(key) for key in {**(old or {}), **(new or {})}}
            answers[name] = (own or {}) | {
                key: it for key, it in changed.items() if it != (old or {}).get(key)
            }
        else:
            answers[name] = new
    return {name: answer for name, answer in answers.items() if answer is not None}


def _is_list_of_rows(answer: Any) -> bool:
    return answer is None or (isinstance(answer, list) and all(isinstance(row, dict) for row in answer))


def _is_map_of_rows(answer: Any) -> bool:
    return answer is None or (isinstance(answer, dict) and _is_list_of_rows(list(answer.values())))


def _merged_rows(
    form: Form, ours: Sequence[Answers], before: Sequence[Answers], after: Sequence[Answers]
) -> list[dict[str, Any]]:
    old, new = (dict(zip(row_ids(rows), with_row_ids(rows), strict=True)) for rows in (before, after))
    kept = [row for row in with_row_ids(ours) if row[ROW_ID] in new or row[ROW_ID] not in old]
    rows = [merged(form, row, old[key], new[key]) if (key := row[ROW_ID]) in old else row for row in kept]
    # Two new rows that had no ids may have been given the same number, and are still two.
    return with_row_ids([*rows, *(row for key, row in new.items() if key not in old and row not in rows)])
