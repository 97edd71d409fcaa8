"""Checking calculators: their inputs, values, checks, rolls and rows."""

from collections.abc import Iterable
from functools import cached_property, partial
from typing import assert_never

from rulecalc.checking.cells import CellScope
from rulecalc.checking.effects import Forms, amounts_added, entries_kind
from rulecalc.checking.hints import check_builder_hint, check_input_hint
from rulecalc.checking.ids import check_former_ids, check_names
from rulecalc.checking.intake import check_intakes
from rulecalc.checking.labels import check_plain_labels
from rulecalc.checking.play import check_action, check_new, check_pool, check_tracker
from rulecalc.checking.rolls import check_input_dice, check_roll
from rulecalc.checking.tables import check_draw
from rulecalc.checking.type_checker import Names, TypeChecker, TypeScope
from rulecalc.checking.uses import check_given, leads_back
from rulecalc.evaluation.defaults import worked_default
from rulecalc.evaluation.inputs import typed_number
from rulecalc.language.kinds import (
    DICE,
    FRACTION,
    NONE,
    TEXT,
    UNKNOWN,
    WHOLE,
    Kind,
    dice,
    either,
    list_of,
    members,
    number,
    whole,
)
from rulecalc.language.syntax import split_loop
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import (
    Action,
    Cell,
    ChoiceInput,
    DiceInput,
    DrawInput,
    Form,
    Input,
    IntegerInput,
    NumberInput,
    PointsInput,
    RowsInput,
    TextInput,
    ToggleInput,
    Use,
    can_be_rolled,
)
from rulecalc.model.parts import Check, Opener, Roll, ValueCell
from rulecalc.model.source import Link, Wording


class FormScope(CellScope):
    def __init__(self, outer: TypeScope, form: Form, rows: RowsInput | None = None) -> None:
        super().__init__(outer, form.cells, {})
        self.form, self.rows = form, rows
        self.inner: dict[str, FormScope] = {}
        self.generates: bool = isinstance(outer, FormScope) and outer.generates
        """If so an input waits for whatever its dice use, so that must not lead back to it."""
        if rows:
            self.given |= {"row": WHOLE, "this": Kind("row", self), "previous": Kind("previous", self)}

    def members(self) -> list[str]:
        return [*self.cells, *self.given]

    def member(self, name: str, or_start: bool) -> Kind:
        kind = self.given.get(name) or self.cell(name, through_row=True)
        if or_start and self.rows and (start := self.rows.start.get(name)):
            first = self.checker.within(start.path, lambda: self.outer.formula(start, {}), through_row=True)
            return either(first or UNKNOWN, NONE if kind == UNKNOWN else kind)
        return kind

    def _default(self, field: DiceInput | TextInput | RowsInput) -> None:
        with self.checker.reporting((*field.path, "default")):
            if isinstance(default := worked_default(field), Wording):
                self.wording(default, {})
            else:
                self.formula(default, {}, dice if isinstance(field, DiceInput) else members)

    def kind_of(self, cell: Cell) -> Kind:
        if isinstance(cell, DiceInput | TextInput | RowsInput):
            self._default(cell)
        match cell:
            case Roll():
                return check_roll(self, cell)
            case Use():
                return self._use(cell)
            case IntegerInput():
                self._bounds(cell, {})
                if cell.roll and self.generates:
                    check_input_dice(self, cell.roll)
                return WHOLE
            case NumberInput():
                self._bounds(cell, {})
                return FRACTION
            case ToggleInput():
                return WHOLE
            case PointsInput():
                keys = self.formula(cell.keys, {}, members)
                self._bounds(cell, {"key": keys})
                return Kind("points", keys)
            case TextInput():
                return TEXT
            case DiceInput():
                return DICE
            case DrawInput():
                return check_draw(self, cell)
            case ChoiceInput():
                self.formula(cell.count, {}, whole)
                option = self.formula(cell.source, {}, members)
                if not cell.source:
                    formers = tuple((name, was) for name, was in cell.former_options.items() if was) or None
                    option = UNKNOWN if cell.other else Kind("option", tuple(cell.options), formers)
                elif cell.other and option.tag == "entry":
                    self.checker.open_ended.add(option.of)
                return list_of(option) if cell.many else option
            case RowsInput():
                scope = self.inner[cell.id] = FormScope(self, cell.form, cell)
                scope.given |= self.loop(cell.loop, {}) or {}
                return Kind("rows", scope)
            case ValueCell():
                kind, added = super().kind_of(cell), list(amounts_added(cell, self._forms()))
                return either(kind, *added) if added else kind
            case _:
                assert_never(cell)

    def _forms(self) -> Forms:
        return [(self, self.form), *(self.outer._forms() if isinstance(self.outer, FormScope) else ())]

    def _bounds(self, field: IntegerInput | NumberInput | PointsInput, names: Names) -> None:
        for formula in (field.default, field.min, field.max):
            self.formula(formula, names, number if isinstance(field, NumberInput) else whole)
        if isinstance(field, NumberInput) and field.step <= 0:
            self.checker.fault((*field.path, "step"), "'step' must be more than 0")
        low, high = (typed_number(field, bound and bound.text) for bound in (field.min, field.max))
        if low is not None and high is not None and low > high:
            self.checker.fault((*field.path, "min"), f"'min' is {low}, which is above the 'max' of {high}")

    def check_form(self) -> None:
        form, checker = self.form, self.checker
        cells: list[Cell] = [*form.inputs, *form.values, *form.rolls, *form.uses]
        check_names(checker, [(cell.id, cell.path) for cell in cells] + self._loop_variable)
        check_names(
            checker, [(name, part.path) for roll in form.rolls for name, part in roll.outcomes.items()]
        )
        check_former_ids(checker, form.inputs)
        check_plain_labels(checker, form)
        self.check_cells()
        for source in form.effects:
            self.formula(source, {}, entries_kind)
        # One whose id is taken has been reported, and formulas see only the other.
        for field in (field for field in form.inputs if self.cells[field.id] is field):
            with checker.reporting(field.path):
                self._input_extras(field)
        for value in (value for value in form.values if self.cells[value.id] is value):
            with checker.reporting(value.path):
                self._value_extras(value)
                check_pool(self, form, value)
        self._checks(form.checks, {})
        check_names(checker, [(action.id, action.path) for action in form.actions], ())
        for migration in (it for it in form.migrations if it.has_dice or not it.form.inputs):
            checker.fault(migration.path, "a migration throws no dice, and lists the old inputs under 'asks'")
        for action in (*form.actions, *form.migrations):
            with checker.reporting(action.path):
                checker.within(action.path, partial(self._action, action))
        check_new(self, form)
        check_intakes(checker.top, form, self.rows, partial(FormScope, checker.top))

    def _action(self, action: Action) -> Kind:
        scope = FormScope(self, action.form)
        choices = [field.id for field in self.form.inputs if isinstance(field, ChoiceInput)]
        self.expect(action.beside, [it.id for it in self.form.values] + choices, "unknown value or choice")
        if action.beside and action.beside.text in self.cells:
            kind = self.cell(action.beside.text)
            scope.given["key"] = kind.of if kind.tag in ("points", "map") else UNKNOWN
        scope.check_form()
        return check_action(self, scope, action)

    @cached_property
    def _loop_variable(self) -> list[tuple[str, tuple[str | int, ...]]]:
        loop = self.rows and self.rows.loop
        return (
            [(split_loop(loop.text)[0], loop.path)] if loop and loop.path not in self.checker.faults else []
        )

    def _input_extras(self, field: Input) -> None:
        self.wording(field.help, {})
        kind = self.cell(field.id)
        check_input_hint(self, field, kind)
        if isinstance(field, IntegerInput) and field.roll:
            check_input_dice(self, field.roll)
        elif isinstance(field, PointsInput):
            self.wording(field.note, {"key": kind.of})
        elif isinstance(field, ChoiceInput):
            names = {"option": kind.of if field.many else kind}
            self.wording(field.note, names)
            self.wording(field.not_offered, names)
            self.formula(field.blank_as, {})
            self.formula(field.settles, {})
            self._checks(field.option_checks, names)
        elif isinstance(field, RowsInput) and not (field.loop and not self.inner[field.id]._loop_variable):
            rows = self.inner[field.id]
            rows.check_form()
            check_tracker(self, rows, field)
            for link in field.tracker.ends_turn if field.tracker else ():
                self.expect(link, (action.id for action in self.form.actions), "unknown action")
            rows.wording(field.title, {})
            rows.wording(field.summary, {})
            for name, start in field.start.items():
                self.expect(Link(name, start.path), rows.cells, "these rows have no input or value")
                self.formula(start, {})

    def _value_extras(self, value: ValueCell) -> None:
        kind = self.cell(value.id)
        names = {"key": kind.of if kind.tag in ("points", "map") else UNKNOWN}
        self.wording(value.note, names)
        self.formula(value.out_of, names, number)
        for opener in value.opens:
            self._opener(opener, names)

    def _opener(self, opener: Opener, names: Names) -> None:
        check_given(self, opener.calculator, opener.given, names)
        self.wording(opener.label, names)
        self.formula(opener.when, names)

    def _use(self, use: Use) -> Kind:
        for place in (use.at, *use.at_by_check.values()):
            self.expect(place, (field.id for field in self.form.inputs), "unknown input")
        if not (target := check_given(self, use.calculator, use.given, {})):
            return UNKNOWN
        for name, place in use.at_by_check.items():
            self.expect(Link(name, place.path), (check.id for check in target.form.checks), "unknown check")
        if leads_back(self.checker.game, use):
            self.checker.fault(use.calculator.path, "calculators cannot use each other in a circle")
            return UNKNOWN
        self.checker.uses(target.path)
        return Kind("use", FormScope(self.checker.top, target.form))

    def _checks(self, checks: Iterable[Check], outer: Names) -> None:
        seen = set()
        for check in checks:
            if check.id in seen and check.id.isidentifier():
                self.checker.fault((*check.path, "id"), f"another check here has the id '{check.id}'")
            seen.add(check.id)
            self.checker.within(check.path, lambda check=check: self._check(check, outer))  # type: ignore[misc]

    def _check(self, check: Check, outer: Names) -> Kind:
        self.expect(check.at, (field.id for field in self.form.inputs), "unknown input")
        if (names := self.loop(check.loop, outer)) is not None:
            self.part(check, names)
            self.formula(check.must, names)
            self.wording(check.message, names)
        return UNKNOWN


def _has_dice(form: Form) -> bool:
    return any(_has_dice(it.form) if isinstance(it, RowsInput) else can_be_rolled(it) for it in form.inputs)


def check_calculator(checker: TypeChecker, calculator: Calculator) -> None:
    scope = FormScope(checker.top, calculator.form)
    scope.generates = bool(calculator.generate)
    if calculator.generate and not _has_dice(calculator.form):
        message = "there is nothing to roll; give an integer input a 'roll', or add a 'draw'"
        checker.fault((*calculator.path, "generate"), message)
    scope.check_form()
    checker.link(calculator.rule)
    check_builder_hint(scope, calculator)
    for step in calculator.steps:
        scope.wording(step.help, {})
        checker.link(step.rule)
    actions = [action.id for action in calculator.form.actions if not action.beside]
    if play := calculator.play:
        scope.wording(play.title, {})
        for formula in (play.when, play.round, play.ended):
            scope.formula(formula, {})
    scope.wording(calculator.called, {})
    for link in (
        *(play.buttons if play else ()),
        *(it for block in calculator.sheet for it in block.actions),
    ):
        scope.expect(link, actions, "unknown action")
    for block in calculator.sheet:
        scope.formula(block.when, {})
        for shown in block.show:
            scope.expect(shown, calculator.form.showable, "unknown input or value")
