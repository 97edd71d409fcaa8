"""One evaluation: its readings, its budget of steps, and the names in force at one point of it."""

import ast
import sys
from collections.abc import Mapping, Sequence
from typing import TypeVar

from rulecalc import limits
from rulecalc.errors import InputError, RulesError, suggestion
from rulecalc.evaluation.allowance import Allowance
from rulecalc.evaluation.bodies import evaluate_body
from rulecalc.evaluation.game_values import values_of
from rulecalc.evaluation.memos import Memos
from rulecalc.evaluation.pending import Pending
from rulecalc.language.bindings import Names
from rulecalc.language.compiler import code_for, compiled
from rulecalc.language.display import check_length, show
from rulecalc.language.functions import FUNCTIONS
from rulecalc.language.provenance import Provenance
from rulecalc.language.syntax import parse, split_loop, split_wording
from rulecalc.language.values import Composite, Item, Value, as_list
from rulecalc.model.form import Form
from rulecalc.model.game import Game, follow
from rulecalc.model.number_format import PLAIN, NumberFormat
from rulecalc.model.parts import Part
from rulecalc.model.rulebook import NamedFormula
from rulecalc.model.source import Formula, Loop, Wording

T = TypeVar("T")
# At the limits, Python's usual 1,000 frames are too few. A formula takes under one for each character.
sys.setrecursionlimit(max(sys.getrecursionlimit(), limits.DEPENDENCY_DEPTH * limits.FORMULA_LENGTH))
_PASSES_TO_SHOW = 4
_REMEMBERED_CALLS = 20_000
_PLAIN_NUMBERS = frozenset({int, bool})


class Run:
    """It is also the outermost scope, which holds the game-wide names."""

    def __init__(self, game: Game, readings: Mapping[str, str] | None = None) -> None:
        self.game = game
        self.game_values = values_of(game)
        self.readings = {**self.game_values.default_readings, **checked_readings(game, readings or {})}
        self._calls = self.game_values.calls_under(self.readings)
        self.steps_left = limits.STEPS
        self.odds_steps_left = limits.ODDS_STEPS_IN_ALL
        self.rows_made = 0
        self.provenance = Provenance()
        self.underway: list[tuple[object, str]] = []
        self.errors: dict[str, RulesError] = {}
        self.awaited: dict[str, None] = {}
        """The labels of the inputs that something has had to wait for."""
        self.memos: Memos | None = None
        """Set if the run outlasts its answers."""
        if Allowance.current:
            Allowance.current.admit(self)

    def find(self, name: str, defining: str = "") -> Value:
        value, basis = self.game_values.value(name)
        self.provenance.basis |= basis
        return value

    def knows(self, name: str) -> bool:
        return name in self.game_values.names

    def member_format(self, name: str) -> NumberFormat:
        return PLAIN

    def wait_for(self, label: str) -> None:
        if self.memos:
            self.memos.note_wait()
        else:
            self.awaited[label] = None

    def renew_steps(self) -> None:
        """Showing a result has a budget of its own, since its workings go over each formula a few times."""
        self.steps_left = _PASSES_TO_SHOW * limits.STEPS

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise RulesError(f"working this out takes more than {limits.STEPS:,} steps")

    def count_form(self, form: Form) -> None:
        """Pay for one more row, or one more use of a calculator."""
        self.rows_made += 1
        if self.rows_made > limits.ROWS_IN_ALL:
            raise RulesError(f"this calculator has more than {limits.ROWS_IN_ALL:,} rows in all")
        self.spend(5 * len(form.cells))

    def begin(self, owner: object, name: str) -> None:
        """Note that a cell or formula is being worked out; whoever calls this pops `underway` afterwards."""
        if (owner, name) in self.underway:
            names = [name for _, name in self.underway[self.underway.index((owner, name)) :]]
            raise RulesError(f"'{name}' depends on itself: {' -> '.join([*names, name])}", near=name)
        if len(self.underway) >= limits.DEPENDENCY_DEPTH:
            raise RulesError(f"values here depend on each other more than {limits.DEPENDENCY_DEPTH} deep")
        self.underway.append((owner, name))

    def call(self, name: str, by_position: list[Value], by_name: dict[str, Value]) -> Value:
        if formula := self.game.formulas.get(name):
            if by_name:
                return self._apply(formula, bind(formula, by_position, by_name))
            return self._recall(formula, by_position)
        if not (function := FUNCTIONS.get(name)) or by_name:
            raise RulesError(f"unknown function '{name}'", near=name)
        function.check_count(name, len(by_position))
        result = function.work(*by_position)
        if function.cost:
            self.spend(function.cost(*by_position))
        for handled in (result, by_position[0]):
            if type(handled) not in _PLAIN_NUMBERS:
                self.spend(len(handled) if isinstance(handled, (tuple, dict, str)) else 10)
        return result

    def _apply(self, formula: NamedFormula, params: dict[str, Value]) -> Value:
        self.begin(formula, formula.id)
        try:
            self.provenance.add(self.game_values.basis_of(formula))
            return evaluate_body(formula.body, Env(self, self, params))
        finally:
            self.underway.pop()

    def _recall(self, formula: NamedFormula, given: list[Value]) -> Value:
        """A named formula sees no answers, so the same numbers and entries give the same result and cost."""
        key: tuple[object, ...] = (formula,)
        for value in given:
            if type(value) is int:
                key += (value,)
            elif type(value) is bool:
                key += ((value,),)  # True is equal to 1.
            elif type(value) is Item and value.entry:
                key += (value.fields,)
            else:
                return self._apply(formula, bind(formula, given, {}))
        if remembered := self._calls.get(key):
            result, basis, steps = remembered
            self.spend(steps)
        else:
            steps_left = self.steps_left
            result, basis = self.provenance.apart(self._apply, formula, bind(formula, given, {}))
            if _PLAIN_NUMBERS.issuperset(map(type, result if type(result) is tuple else (result,))):
                if len(self._calls) >= _REMEMBERED_CALLS:
                    self._calls.clear()
                self._calls[key] = (result, basis, steps_left - self.steps_left)
        self.provenance.basis |= basis
        return result

    def field_formula(self, formula: Formula, names: dict[str, Value]) -> Value:
        self.begin(formula, str(formula.path[-1]))
        try:
            return Env(self, self, names).evaluate(formula)
        finally:
            self.underway.pop()


def checked_readings(game: Game, readings: Mapping[str, str]) -> dict[str, str]:
    switches = {ruling.id: ruling for ruling in game.rulings.values() if ruling.readings}
    checked = {}
    for wanted, reading in readings.items():
        if not (ruling := follow(wanted, switches)):
            raise InputError(f"no ruling '{wanted}' has readings{suggestion(wanted, switches)}")
        if reading not in ruling.readings:
            raise InputError(f"'{wanted}' has no reading '{reading}'{suggestion(reading, ruling.readings)}")
        checked[ruling.id] = reading
    return checked


def bind(formula: NamedFormula, by_position: Sequence[T], by_name: Mapping[str, T]) -> dict[str, T]:
    bound = dict(zip(formula.params, by_position, strict=False)) | dict(by_name)
    if len(by_position) + len(by_name) != len(bound) or bound.keys() != formula.params.keys():
        wanted = ", ".join(formula.params) or "no values"
        raise RulesError(f"{formula.id}() takes {wanted}", near=formula.id)
    return bound


class Env:
    """Loop variables and parameters, in front of a scope. `defining` is the formula's own cell."""

    __slots__ = ("defining", "names", "run", "scope")

    def __init__(self, run: Run, scope: Names, names: dict[str, Value], defining: str = "") -> None:
        self.run, self.scope, self.names, self.defining = run, scope, names, defining

    def with_names(self, names: Mapping[str, Value]) -> "Env":
        return Env(self.run, self.scope, {**self.names, **names}, self.defining)

    def evaluate(self, formula: Formula) -> Value:
        try:
            code, cost = compiled(formula.text)
            self.run.spend(cost)
            return code(self)
        # Without their tracebacks: Python frees a long one by recursion, which is fatal in a browser.
        except Pending as pending:
            raise pending.with_traceback(None) from None
        except RulesError as error:
            error.path = error.path or formula.path
            raise error.with_traceback(None) from None

    def say(self, wording: Wording, if_pending: str | None = None) -> str:
        text, *rest = split_wording(wording.text)
        if not rest:
            return text.strip()
        for at in range(0, len(rest), 2):
            text += self._quote(Formula(rest[at], wording.path), if_pending) + rest[at + 1]
            check_length(text)
        text = text.strip()
        self.run.spend(len(text) >> 4)
        return text

    def _quote(self, formula: Formula, if_pending: str | None) -> str:
        try:
            return show(self.evaluate(formula), self.quoted_format(formula))
        except Pending:
            if if_pending is None:
                raise
            return if_pending

    def quoted_format(self, formula: Formula) -> NumberFormat:
        """A formula that only names an input, a value or a field is written as that is."""
        tree = parse(formula.text).tree
        if type(tree) is ast.Name and tree.id not in self.names:
            return self.scope.member_format(tree.id).in_a_sentence()
        if type(tree) is ast.Attribute and isinstance(owner := code_for(tree.value)(self), Composite):
            return owner.member_format(tree.attr).in_a_sentence()
        return PLAIN

    def applies(self, part: Part) -> bool:
        """Test a part's `when`; a part that applies brings the rulings that it rests on."""
        if part.when and not self.evaluate(part.when):
            return False
        if part.rests_on or part.rule:
            self.run.provenance.add(self.run.game_values.basis_of(part))
        return True

    def members(self, loop: Loop) -> tuple[str, tuple[Value, ...]]:
        name, source = split_loop(loop.text)
        return name, as_list(self.evaluate(Formula(source, loop.path)))

    def repeated(self, loop: Loop | None) -> Sequence["Env"]:
        if not loop:
            return (self,)
        name, members = self.members(loop)
        self.run.spend(5 * len(members))
        return [Env(self.run, self.scope, {**self.names, name: it}, self.defining) for it in members]
