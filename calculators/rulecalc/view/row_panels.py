"""The panels for rows in play: one row's actions and figures, and adding more rows."""

from collections.abc import Iterator

from rulecalc import limits
from rulecalc.actions.action import DRAFT, ActionRun
from rulecalc.actions.intake import naming_input
from rulecalc.evaluation.filled_form import FilledForm, Row, Rows
from rulecalc.evaluation.new_answers import next_row
from rulecalc.evaluation.problems import find_problems
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import Input, RowsInput
from rulecalc.view.action_buttons import action_button, loose_actions
from rulecalc.view.action_panel import action_panel
from rulecalc.view.chance import is_making_opponents, opponents_drawer
from rulecalc.view.context import ViewContext, button
from rulecalc.view.entry_offers import entry_link, entry_offers
from rulecalc.view.figures import value_html
from rulecalc.view.forms import inputs, one_input
from rulecalc.view.markup import Content, el
from rulecalc.view.messages import messages
from rulecalc.view.numbers import count_box
from rulecalc.view.picker import add_picker, keep_button
from rulecalc.view.state import ViewState
from rulecalc.view.tracker import tracker_html


def can_add(filled: FilledForm, field: RowsInput) -> bool:
    return not field.loop and len(filled.rows(field)) < (limits.ROWS if field.max is None else field.max)


def room_in(rows: Rows) -> int:
    """How many more rows can be added."""
    return max(
        0, min(limits.ROWS, limits.ROWS if rows.field.max is None else rows.field.max) - len(rows.rows)
    )


def row_panel(context: ViewContext, row: Row, run: ActionRun | None) -> Content:
    offered = loose_actions(row)
    tabs = [
        action_button(context, other, "chosen" if run and other.name == run.name else "") for other in offered
    ]
    details = [_parts(context, row), messages(context, context.problems_at(row.prefix)), _tools(context, row)]
    return [
        el("div.buttons.tabs", tabs) if len(tabs) > bool(run) else None,
        action_panel(context, run) if run else None,
        context.fold("drawer", "row.", [el("b", row.name), " ", el("small", _contents(row))], lambda: details)
        if run
        else details,
    ]


def _contents(row: Row) -> str:
    tracker = row.group.field.tracker
    return ", ".join([*(row.cells[link.text].label for link in (tracker.panel if tracker else ())), "Edit"])


def _parts(context: ViewContext, row: Row) -> Iterator[Content]:
    tracker = row.group.field.tracker
    for cell in (row.cells[link.text] for link in (tracker.panel if tracker else ())):
        if not isinstance(cell, Input):
            yield value_html(context, row, cell)
        elif not row.answer(cell).asked:
            continue
        elif isinstance(cell, RowsInput) and cell.tracker:
            yield tracker_html(context, row, cell, cell.tracker)
            if can_add(row, cell):
                yield el("div.buttons", button(cell.add, "show", "add", row.prefix + cell.id))
        else:
            yield one_input(context, row, cell)


def _tools(context: ViewContext, row: Row) -> Content:
    rows, name, field = row.group, row.prefix.rstrip("."), row.group.field
    tools: list[tuple[str, ...]] = [("Edit", "edit_row", name)]
    if can_add(rows.filled, field):
        tools.append(("Copy", "copy_row", name))
    if row.form.takes:
        tools.append((row.form.takes[0].label or "From Saved", "show", "take", name))
    if not field.loop and field.min != field.max:
        tools.append(("Remove", "remove_row", name))
    buttons = [button(words, *edit, look="slight", spoken=f"{words}: {row.name}") for words, *edit in tools]
    return el("div.buttons.row-tools", entry_link(context, row), keep_button(row), buttons)


def draft_row(rows: Rows, state: ViewState) -> Row:
    """The row that is being made."""
    row = next_row(rows, state.draft, DRAFT)
    row.prefix = row.numbered = DRAFT
    return row


def is_someone(calculator: Calculator, field: RowsInput) -> bool:
    """Such rows come several at a time, and may join before all their figures are in. Gear does not."""
    return bool(naming_input(field)) or field in calculator.rosters


def add_panel(context: ViewContext, rows: Rows) -> Content:
    field, row, name = rows.field, draft_row(rows, context.state), context.state.subject
    context.add_problems([problem for problem in find_problems(row) if problem.kind == "unusable"])
    fresh = {link.text for link in field.tracker.fresh} if field.tracker else set()
    lasting = [part for part in field.form.inputs if part.id not in fresh]
    opponents = opponents_drawer(context, name, rows, room_in(rows))
    if is_making_opponents(context.state, rows):
        return opponents
    return [
        opponents,
        add_picker(context, name, rows),
        entry_offers(context, name, rows),
        el("div.inside.new-row", inputs(context, row, lasting)),
        el(
            "div.ending",
            count_box(context, context.state.copies, room_in(rows))
            if is_someone(context.calculator, field)
            else None,
            button("Add", "add_rows", name, look="primary", identity=context.id("apply")),
        ),
    ]
