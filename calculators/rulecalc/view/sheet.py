"""The live sheet of a character or a fight."""

from functools import lru_cache

from rulecalc.model.calculator import SheetBlock
from rulecalc.model.form import Input, RowsInput
from rulecalc.model.play import Tracker
from rulecalc.results.shapes import ByKey, Grid
from rulecalc.results.sheet import SheetItem, sheet_blocks
from rulecalc.view.action_buttons import action_buttons, loose_actions, named_actions
from rulecalc.view.context import ViewContext, button
from rulecalc.view.figures import shape_html
from rulecalc.view.forms import one_input
from rulecalc.view.markup import Content, Html, el
from rulecalc.view.messages import footnotes, verdict_panel
from rulecalc.view.row_panels import can_add
from rulecalc.view.tracker import tracker_html


def sheet(context: ViewContext, name: str, mode: str) -> Html:
    context.region = "sheet."
    filled, saves = context.filled, context.calculator.saves
    drawn = [
        el(
            _section(context, block),
            _heading(block.name),
            [item_html(context, item, block) for item in items],
            action_buttons(context, named_actions(filled, block.actions)),
        )
        for block, items in sheet_blocks(context.calculator, filled, mode)
    ]
    title = el(
        "p.sheet-name",
        name.strip() or (f"Unnamed {saves}" if saves else "Sheet"),
        role="heading",
        aria_level=2,
        dir="auto",
    )
    heading = el("div.sheet-head", title, el("span.label", context.game.full_name))
    # A fight that nobody has joined yet is not at fault.
    is_faulty = context.result.status != "ok" and any(filled.given.values())
    judgement = verdict_panel(context) if mode == "edit" or is_faulty else None
    buttons = action_buttons(context, loose_actions(filled, context.calculator.placed_actions))
    context.region = ""
    return el(
        "form.sheet",
        heading,
        judgement,
        buttons,
        el("div.sheet-blocks", drawn),
        footnotes(context),
        id=context.id("sheet"),
        aria_label="Sheet",
        tabindex=-1,
        method="dialog",
        autocomplete="off",
    )


@lru_cache(maxsize=128)
def _heading(name: str) -> Html:
    return el("p.block-name", name, role="heading", aria_level=3)


def _section(context: ViewContext, block: SheetBlock) -> str:
    rosters = [field.id for field in context.calculator.rosters]
    looks = {"screen-only": block.screen_only, "roster": any(link.text in rosters for link in block.show)}
    return ".".join(["section.sheet-block", *filter(looks.get, looks)])


def _own_list(context: ViewContext, field: RowsInput, tracker: Tracker) -> Content:
    """A list such as gear has its button under it. A fight's stays in reach, in the dock."""
    filled = context.filled
    adder = button(field.add, "show", "add", field.id, look="slight", identity=context.id("add", field.id))
    return [
        tracker_html(context, filled, field, tracker) if filled.rows(field) else None,
        el("div.buttons.on-screen", adder) if can_add(filled, field) else None,
    ]


def item_html(context: ViewContext, item: SheetItem, block: SheetBlock) -> Content:
    filled, (cell, shape) = context.filled, item
    if isinstance(cell, RowsInput) and cell.tracker and not block.edit:
        if cell not in context.calculator.rosters:
            return _own_list(context, cell, cell.tracker)
        return tracker_html(context, filled, cell, cell.tracker)
    drawn = shape_html(context, filled, cell, shape) if shape else None
    if block.edit and isinstance(cell, Input):
        return [el("div.on-screen", one_input(context, filled, cell)), drawn and el("div.on-paper", drawn)]
    is_whole_block = cell.label == block.name or (len(block.show) == 1 and isinstance(shape, (ByKey, Grid)))
    return el("div.as-block", drawn) if is_whole_block else drawn
