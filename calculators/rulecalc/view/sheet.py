"""The live sheet of a character or a fight."""

from collections.abc import Iterator
from typing import Any

from rulecalc.evaluation.page import Page, Rows
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.scope import attempt
from rulecalc.language.display import show
from rulecalc.model.calculator import Calculator, SheetBlock
from rulecalc.model.form import Cell, Input, RowsInput
from rulecalc.model.parts import Roll, Value
from rulecalc.view.canvas import Canvas
from rulecalc.view.figures import is_single, linked, value_html
from rulecalc.view.forms import one_input
from rulecalc.view.markup import Content, Html, el, join
from rulecalc.view.messages import footnotes, verdict_panel
from rulecalc.view.rolls import roll_panel


def blocks(calculator: Calculator, page: Page) -> Iterator[tuple[SheetBlock, list[Cell]]]:
    """The blocks that have something to show, each with those cells."""
    for block in calculator.sheet:
        cells = [page.cells[link.text] for link in block.show]
        cells = [cell for cell in cells if _has_content(page, cell, block.edit)]
        if cells and _applies(page, block):
            yield block, cells


def _applies(page: Page, block: SheetBlock) -> bool:
    when = block.when
    return not when or attempt(page.run, when.path, lambda: bool(page.env().evaluate(when)), False)


def _has_content(page: Page, cell: Cell, editable: bool) -> bool:
    if isinstance(cell, Input) and (editable or not page.answer(cell).asked):
        return page.answer(cell).asked
    return not is_empty(page.result(cell.id))


def is_empty(result: Any) -> bool:
    return not result and not isinstance(result, int)


def sheet(canvas: Canvas, name: str) -> Html:
    canvas.region = "sheet."
    page, saves = canvas.page, canvas.calculator.saves
    drawn = [
        el(
            "section.sheet-block",
            el("p.block-name", block.name, role="heading", aria_level=3),
            [_cell(canvas, cell, block) for cell in cells],
        )
        for block, cells in blocks(canvas.calculator, page)
    ]
    title = el(
        "p.sheet-name",
        name.strip() or (f"Unnamed {saves}" if saves else "Sheet"),
        role="heading",
        aria_level=2,
        dir="auto",
    )
    heading = el("div.sheet-head", title, el("span.label", canvas.game.name))
    judgement = verdict_panel(canvas)
    canvas.region = ""
    return el(
        "form.sheet",
        heading,
        judgement,
        el("div.sheet-blocks", drawn),
        footnotes(canvas),
        id=canvas.id("sheet"),
        aria_label="Sheet",
        tabindex=-1,
        method="dialog",
        autocomplete="off",
    )


def _cell(canvas: Canvas, cell: Cell, block: SheetBlock) -> Content:
    page = canvas.page
    if isinstance(cell, Value):
        drawn = value_html(canvas, page, cell)
    elif isinstance(cell, Roll):
        drawn = roll_panel(canvas, page, cell, ())
    elif block.edit:
        on_paper = None if is_empty(page.result(cell.id)) else el("div.on-paper", _answer(canvas, cell))
        return [el("div.on-screen", one_input(canvas, page, cell)), on_paper]
    else:
        drawn = _answer(canvas, cell)
    is_whole_block = cell.label == block.name or (
        len(block.show) == 1 and not is_single(page.result(cell.id))
    )
    return el("div.as-block", drawn) if is_whole_block else drawn


def _answer(canvas: Canvas, field: Input) -> Html:
    result, label = canvas.page.result(field.id), el("span.label", field.label)
    if isinstance(result, Rows) and isinstance(field, RowsInput):
        lines = (el("li", el("b", row.name), " ", el("small", row.say(field.summary))) for row in result.rows)
        return el("div.listing", label, el("ul.row-list", lines))
    if isinstance(result, Pending):
        return el("div.value.pending", label, " ", el("b", "–"))
    if isinstance(result, int | dict):
        return el("div.value", label, " ", el("b", show(result, unit=getattr(field, "unit", ""))))
    words = join([linked(canvas, result if isinstance(result, tuple) else [result])])
    return el("div.value.sentence", label, " ", el("span", words, dir="auto"))
