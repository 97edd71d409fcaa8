"""Checking the hints that steer chance."""

from rulecalc.chance.distance import budget_in
from rulecalc.checking.type_checker import TypeScope
from rulecalc.language.kinds import Kind, members, number, whole
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import (
    ChoiceInput,
    DiceInput,
    DrawInput,
    Input,
    IntegerInput,
    PointsInput,
    RowsInput,
    TextInput,
    ToggleInput,
)
from rulecalc.model.source import Link


def check_input_hint(scope: TypeScope, field: Input, kind: Kind) -> None:
    if not (hint := field.chance):
        return
    takes_words = isinstance(field, TextInput | DiceInput) or (isinstance(field, ChoiceInput) and field.other)
    misfits = {
        "weight": hint.weight and not isinstance(field, ChoiceInput | PointsInput),
        "between": hint.between and isinstance(field, TextInput | DiceInput | DrawInput | ToggleInput),
        "words": hint.words and not takes_words,
    }
    for key in (key for key, is_misfit in misfits.items() if is_misfit):
        scope.checker.fault(
            (*field.path, "chance", key), f"'{key}' does not apply to this kind of input", key
        )
    if isinstance(field, ChoiceInput):
        scope.formula(hint.weight, {"option": kind.of if field.many else kind}, number)
    elif isinstance(field, PointsInput):
        scope.formula(hint.weight, {"key": kind.of}, number)
    for end in hint.between:
        scope.formula(end, {}, whole)
    scope.formula(hint.words, {}, members)


def check_builder_hint(scope: TypeScope, calculator: Calculator) -> None:
    names, strength = calculator.chance.names, calculator.chance.strength
    if names:
        table = Link(names.text.removeprefix("tables/"), names.path)
        scope.expect(table, scope.checker.game.tables, "unknown table")
    measures = [
        field.id
        for field in calculator.form.inputs
        if isinstance(field, IntegerInput) or (isinstance(field, RowsInput) and not field.loop)
    ]
    measures += (check.id for check in calculator.form.checks if budget_in(check, calculator.form))
    scope.expect(strength, measures, "no whole number, list of rows or check of a budget has the id")
