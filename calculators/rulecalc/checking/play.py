"""Checking actions and trackers."""

import ast
from collections.abc import Callable, Iterable

from rulecalc.checking.cells import CellScope
from rulecalc.checking.type_checker import Names, TypeScope
from rulecalc.errors import RulesError, suggestion
from rulecalc.language.kinds import UNKNOWN, Kind, list_of, members
from rulecalc.language.kinds import whole as whole_kind
from rulecalc.language.syntax import parse
from rulecalc.model.form import (
    Action,
    Cell,
    ChoiceInput,
    Form,
    Input,
    IntegerInput,
    PointsInput,
    RowsInput,
    can_be_rolled,
)
from rulecalc.model.parts import ValueCell
from rulecalc.model.play import Change, Given
from rulecalc.model.source import Formula, Link


def check_action(owner: CellScope, scope: CellScope, action: Action) -> Kind:
    """`scope` is that of the action's own form."""
    scope.part(action, {})
    scope.wording(action.label, {})
    scope.wording(action.help, {})
    choices = [field.id for field in action.form.inputs if isinstance(field, ChoiceInput) and not field.many]
    scope.expect(action.applied_by, choices, "this action asks for no single choice")
    throws = {roll.id: Kind("throw", roll) for roll in action.form.rolls}
    for borrowed in action.throws:
        if (names := scope.loop(borrowed.loop, {})) is not None:
            scope.part(borrowed, names)
            scope.wording(borrowed.label, names)
            thrown = scope.formula(borrowed.roll, names, _as_throw)
            throws[borrowed.id] = list_of(thrown) if borrowed.loop else thrown
    scope.wording(action.say, throws)
    for change in action.changes:
        if (names := scope.loop(change.loop, throws)) is not None:
            _check_change(owner, scope, change, names)
    return UNKNOWN


def _as_throw(kind: Kind) -> Kind:
    if kind.tag not in ("roll", "unknown"):
        raise RulesError("a roll is needed here, such as 'attack' or 'gunner.attack'")
    return kind._replace(tag="throw") if kind.tag == "roll" else kind


def _as_row(kind: Kind) -> Kind:
    if kind.tag not in ("row", "previous", "unknown"):
        raise RulesError("a row is needed here, such as 'this' or a choice of rows")
    return kind


def _check_change(owner: CellScope, scope: CellScope, change: Change, names: Names) -> None:
    def target(written: Formula, fits: Callable[[Input], bool], otherwise: str) -> Input | None:
        with scope.checker.reporting(written.path):
            if (field := _input_named(owner, scope, written, names)) and not fits(field):
                raise RulesError(f"'{field.id}' {otherwise}", near=field.id)
            return field
        return None

    scope.part(change, names)
    for written, formula in change.sets:
        target(written, lambda _: True, "")
        scope.formula(formula, names)
    for written, given in change.adds:
        rows = target(written, lambda it: isinstance(it, RowsInput) and not it.loop, "is not a list of rows")
        check_given(scope, given, names, rows.form if isinstance(rows, RowsInput) else None)
    for written in change.rolls:
        target(written, can_be_rolled, "has no 'roll'")
    scope.formula(change.removes, names, _as_row)
    scope.wording(change.say, names)
    for written, amount in (*change.spends, *change.restores):
        scope.formula(amount, names, whole_kind)
        with scope.checker.reporting(written.path):
            _check_pool_named(owner, scope, written, names)


def _check_pool_named(owner: CellScope, scope: CellScope, written: Formula, names: Names) -> None:
    node = parse(written.text).tree
    name, cells = _cells_in_reach(owner, scope, node, written, names)
    pools = [cell.id for cell in (cells or {}).values() if isinstance(cell, ValueCell) and cell.pool]
    if cells is not None and name not in pools:
        hint = suggestion(name, pools) if pools else "; write it as {kit: pool}"
        raise RulesError(f"only a pool can be spent or restored, and '{name}' is not one{hint}", near=name)


def check_pool(scope: TypeScope, form: Form, value: ValueCell) -> None:
    if pool := value.pool:
        numbers = [field.id for field in form.inputs if isinstance(field, IntegerInput)]
        scope.expect(pool.lost, numbers, "there is no integer input")
        others = [it.id for it in form.values if it.pool and it is not value]
        scope.expect(pool.overflow, others, "there is no other pool")
        scope.formula(pool.least, {}, whole_kind)
        scope.formula(value.out_of, {}, whole_kind)


def _input_named(owner: CellScope, scope: CellScope, written: Formula, names: Names) -> Input | None:
    """`None` if it belongs to a row whose kind is not known."""
    node = whole = parse(written.text).tree
    if isinstance(node, ast.Subscript):
        scope.formula(Formula(ast.unparse(node.slice), written.path), names)
        node = node.value
    name, cells = _cells_in_reach(owner, scope, node, written, names)
    if cells is None:
        return None
    inputs = {known: cell for known, cell in cells.items() if isinstance(cell, Input)}
    if name not in inputs:
        raise RulesError(
            f"only inputs can be changed, and none is '{name}'{suggestion(name, inputs)}", near=name
        )
    if node is not whole and not isinstance(inputs[name], PointsInput):
        raise RulesError(f"'{name}' is not points, so it has no keys", near=name)
    return inputs[name]


def _cells_in_reach(
    owner: CellScope, scope: CellScope, node: ast.expr, written: Formula, names: Names
) -> tuple[str, dict[str, Cell] | None]:
    """The name that a target ends in, and the cells that it may mean. `None` for a row of unknown kind."""
    holder: TypeScope | None = owner
    if isinstance(node, ast.Attribute):
        holder = scope.formula(Formula(ast.unparse(node.value), written.path), names, _as_row).of
        if not holder:
            return node.attr, None
    elif not isinstance(node, ast.Name):
        raise RulesError("name an input here, as in: wounds, foe.wounds or ranks[skill]")
    cells: dict[str, Cell] = {}
    while isinstance(holder, CellScope):
        cells = {**holder.cells, **cells}
        holder = holder.outer if isinstance(node, ast.Name) else None
    return node.id if isinstance(node, ast.Name) else node.attr, cells


def check_given(scope: TypeScope, given: Given, names: Names, form: Form | None) -> None:
    for name, formula in given.items():
        scope.formula(formula, names)
        if form:
            scope.expect(Link(name, formula.path), _ids(form.inputs), "unknown input")


def check_new(scope: TypeScope, form: Form) -> None:
    check_given(scope, form.new, {}, form)


def check_tracker(outer: TypeScope, rows: TypeScope, field: RowsInput) -> None:
    if not (tracker := field.tracker):
        return
    outer.formula(tracker.order, {}, lambda kind: _as_row(members(kind)))
    for test in (tracker.turn, tracker.done, tracker.out, tracker.hidden, tracker.side):
        rows.formula(test, {})
    for link in (*tracker.line, *tracker.panel, *tracker.public):
        rows.expect(link, field.form.showable, "these rows have no input or value")
    for link in (*tracker.fresh, *filter(None, [tracker.name])):
        rows.expect(link, _ids(field.form.inputs), "these rows have no input")


def _ids(inputs: Iterable[Input]) -> list[str]:
    return [field.id for field in inputs]
