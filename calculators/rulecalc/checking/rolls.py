"""Checking rolls and their dice."""

from collections.abc import Mapping
from typing import Any

from rulecalc.checking.cells import CellScope
from rulecalc.checking.ids import check_names
from rulecalc.checking.type_checker import TypeScope
from rulecalc.dice.pool import roll_formula
from rulecalc.errors import RulesError
from rulecalc.language import kinds
from rulecalc.language.kinds import WHOLE, Kind, list_of, whole
from rulecalc.model.dice import NamedDice
from rulecalc.model.parts import Roll, ValueCell


class _OutsideFirst(TypeScope):
    """In the keys that describe dice, a name outside the roll wins over one inside it."""

    def __init__(self, roll: CellScope) -> None:
        super().__init__(roll.checker)
        self.roll = roll

    def names(self) -> list[str]:
        return self.roll.names()

    def find(self, name: str) -> Kind | None:
        return self.roll.outer.find(name) or self.roll.find(name)


class _RollScope(CellScope):
    def _check_cell(self, cell: Any) -> Kind:
        if not isinstance(cell, NamedDice):
            return super()._check_cell(cell)
        self.formula(cell.when, {})
        return check_dice(_OutsideFirst(self), cell)


def check_roll(scope: TypeScope, roll: Roll) -> Kind:
    parts: list[NamedDice | ValueCell] = [*roll.dice.values(), *roll.values.values(), *roll.outcomes.values()]
    check_names(scope.checker, [(part.id, part.path) for part in parts])
    cells: Mapping[str, Any] = {**roll.values, **roll.outcomes, **roll.dice}
    _RollScope(scope, cells, {}).check_cells()
    scope.expect(roll.chart, [*roll.dice, *roll.values], "this roll has no die or value")
    return Kind("roll", roll)


def check_input_dice(scope: TypeScope, dice: NamedDice) -> None:
    """Those that fill in a number."""
    check_dice(scope, dice)
    if dice.when:
        scope.checker.fault(dice.when.path, "put 'when' on the input, not on its dice")
    if dice.gives_points:
        scope.checker.fault((*dice.path, "faces"), "an input needs a number; give these dice an 'each'")


def check_dice(scope: TypeScope, dice: NamedDice) -> Kind:
    checker = scope.checker
    with checker.reporting(dice.roll.path if dice.roll else dice.path):
        scope.formula(roll_formula(dice), {}, _dice_or_list)
    with checker.reporting(dice.path):
        _check_keys(dice)
    for formula in dice.amounts:
        scope.formula(formula, {}, whole)
    points = Kind("points", Kind("option", dice.symbols))
    face = {"face": points if dice.symbols else WHOLE}
    scope.formula(dice.each, face, whole)
    scope.formula(dice.explode, face)
    scope.formula(dice.reroll, face)
    return points if dice.gives_points else list_of(WHOLE) if dice.as_list else WHOLE


def _dice_or_list(kind: Kind) -> Kind:
    return kinds.dice(kinds.members(kind) if kind.tag == "list" else kind)


def _check_keys(dice: NamedDice) -> None:
    if dice.plus and dice.as_list:
        raise RulesError("'plus' adds to a total, and with 'list' there is none")
    if dice.symbols and any(isinstance(face, int) and face for face in dice.faces):
        raise RulesError(
            "give every face either a number or symbols; a blank face is {}", (*dice.path, "faces")
        )
    needing = {"highest": dice.highest, "lowest": dice.lowest, "plus": dice.plus, "list": dice.as_list}
    for key in filter(needing.get, needing if dice.gives_points else ()):
        raise RulesError(
            f"'{key}' needs numbers, and these faces have symbols; 'each' can turn a face into a number"
        )
