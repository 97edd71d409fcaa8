"""Rows, each a small calculator of its own."""

import json
from collections.abc import Callable, Sequence

from rulecalc import limits
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.model.form import Input, IntegerInput, NumberInput, RowsInput
from rulecalc.view.context import ViewContext, button, may_roll_again
from rulecalc.view.figures import results
from rulecalc.view.markup import Content, Html, el
from rulecalc.view.messages import messages, status_mark, tone

DrawInputs = Callable[[ViewContext, FilledForm, Sequence[Input]], Content]


def rows_control(context: ViewContext, filled: FilledForm, field: RowsInput, inputs: DrawInputs) -> Content:
    name, rows = filled.prefix + field.id, filled.rows(field)
    if field.fold and rows and name not in context.state.rows:
        context.state.rows[name] = _first_to_open(context, field, rows)
    can_roll = field.roll_all and rows and may_roll_again(context, name)
    can_add = not field.loop and len(rows) < (limits.ROWS if field.max is None else field.max)
    return [
        el("div.buttons", button(field.roll_all, "roll_all", name)) if can_roll else None,
        el("div.rows", [_row(context, name, field, row, inputs) for row in rows])
        if rows
        else el("p.help", "Nothing here yet." if field.loop else ""),
        el("div.buttons", button(field.add, "add", name, identity=context.id("add", name)))
        if can_add
        else None,
    ]


def _first_to_open(context: ViewContext, field: RowsInput, rows: list[Row]) -> str:
    for row in rows:
        problems = context.problems_within(row.prefix.rstrip("."))
        if any(tone(problem) in ("illegal", "incomplete") for problem in problems):
            return row.segment
    return rows[0].segment if len(rows) == 1 or not field.loop else ""


def _row(context: ViewContext, name: str, field: RowsInput, row: Row, inputs: DrawInputs) -> Html:
    place, summary = row.prefix.rstrip("."), row.say(field.summary)
    heading = el("span.row-title", el("b", row.name), summary and [" ", el("small", summary)])
    if not field.fold:
        only = row.form.inputs[0] if len(row.form.inputs) == 1 else None
        return el(
            "div.row.brief" if isinstance(only, (IntegerInput, NumberInput)) else "div.row",
            heading,
            _inside(context, name, field, row, inputs),
            role="group",
            aria_label=row.name,
            id=context.id("row", place),
        )
    is_open = context.state.rows[name] == row.segment
    do = json.dumps(["open_row", name, "" if is_open else row.segment])
    mark = status_mark(context.problems_within(place))
    return el(
        "div.row.unfolded" if is_open else "div.row",
        el(
            "button.row-button",
            heading,
            mark,
            type="button",
            id=context.id("row", place),
            data_do=do,
            aria_expanded=str(is_open).lower(),
        ),
        _inside(context, name, field, row, inputs) if is_open else None,
    )


def _inside(context: ViewContext, name: str, field: RowsInput, row: Row, inputs: DrawInputs) -> Html:
    tools = []
    if not field.loop and field.min != field.max and row.number > 1:
        tools.append(
            button("Move up", "earlier", name, row.segment, look="slight", spoken=f"Move up: {row.name}")
        )
    if not field.loop and len(row.group.rows) > field.min:
        tools.append(
            button("Remove", "remove", name, row.segment, look="slight", spoken=f"Remove {row.name}")
        )
    return el(
        "div.inside",
        inputs(context, row, row.form.inputs),
        messages(context, context.problems_at(row.prefix)),
        results(context, row, row.form),
        el("div.buttons.row-tools", tools) if tools else None,
    )
