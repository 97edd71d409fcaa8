"""A calculator's sheet as data: the blocks that apply, and what each of them shows."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.scope import attempt
from rulecalc.model.calculator import Calculator, SheetBlock
from rulecalc.model.form import Cell, Input
from rulecalc.results.shapes import Shape, is_empty, shape_of


class SheetItem(NamedTuple):
    cell: Cell
    shape: Shape | None
    """`None` for an input that is to be edited on the sheet, and is still blank."""


def sheet_blocks(
    calculator: Calculator, filled: FilledForm, mode: str = "play"
) -> Iterator[tuple[SheetBlock, list[SheetItem]]]:
    """The blocks that have something to show."""
    for block in calculator.sheet:
        if block.only in (None, mode) and _applies(filled, block):
            addable = [it for it in filled.form.tracked if mode == "play" and it not in calculator.rosters]
            if items := list(_items(filled, block, addable)):
                yield block, items


def _applies(filled: FilledForm, block: SheetBlock) -> bool:
    when = block.when
    return not when or attempt(filled.run, when.path, lambda: bool(filled.env().evaluate(when)), False)


def _items(filled: FilledForm, block: SheetBlock, addable: Container[Cell]) -> Iterator[SheetItem]:
    for link in block.show:
        cell = filled.cells[link.text]
        if isinstance(cell, Input) and not filled.answer(cell).asked:
            continue
        shape = shape_of(filled, cell)
        if shape and not is_empty(shape):
            yield SheetItem(cell, shape)
        elif (isinstance(cell, Input) and block.edit) or cell in addable:
            yield SheetItem(cell, None)
