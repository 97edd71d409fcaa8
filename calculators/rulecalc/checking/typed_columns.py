"""Columns of typed figures that are just what some odds or a named formula would give."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction

from rulecalc.checking.type_checker import TypeChecker
from rulecalc.errors import RulesError
from rulecalc.evaluation.run import Env, Run
from rulecalc.fields import field_values
from rulecalc.language.values import Number
from rulecalc.model.dice import NamedDice
from rulecalc.model.game import Game
from rulecalc.model.records import Table
from rulecalc.model.source import Formula

_FEWEST_FIGURES = 4
_MOST_SOURCES = 50


def warn_of_typed_columns(checker: TypeChecker) -> None:
    game = checker.game
    for table in game.tables.values():
        for column in (it for it in table.columns.values() if it.type in ("integer", "number")):
            typed = _typed_figures(table, column.id)
            if len(set(typed.values())) < _FEWEST_FIGURES:
                continue
            is_odds = column.format.unit == "%" or "%" in column.label or column.id in ("chance", "odds")
            sources = _odds(game, table) if is_odds else _calls(checker, table)
            for source in list(dict.fromkeys(sources))[:_MOST_SOURCES]:
                if all(_gives(game, source, key, figure) for key, figure in typed.items()):
                    checker.warn(
                        column.path,
                        f"these figures are typed, and would not follow the rule that gives them; "
                        f'take them out of the rows, and give the column is: "{source}"',
                    )
                    break


def _typed_figures(table: Table, column: str) -> Mapping[int, Number]:
    return {
        row.span.low: figure
        for row in table.rows
        if row.span and row.span.low is not None and row.span.low == row.span.high
        if isinstance(figure := field_values(row.record)[column].content, int | Fraction)
    }


def _odds(game: Game, table: Table) -> Iterator[str]:
    rolls = (roll for calculator in game.calculators.values() for roll in calculator.form.rolls)
    for named in (table.roll, *(dice for roll in rolls for dice in roll.dice.values())):
        for function in ("at_least", "at_most", "exactly") if named and named.roll else ():
            yield f"100 * chance_{function}({_as_formula(named)}, key)" if named else ""


def _as_formula(named: NamedDice) -> str:
    notation = f"'{named.roll.text}'" if named.roll else ""
    return f"dice({named.count.text}, {notation})" if named.count else notation


def _calls(checker: TypeChecker, table: Table) -> Iterator[str]:
    """One that looks its figures up in this very table is no source for it."""
    for formula in checker.game.formulas.values():
        if len(formula.params) == 1 and table.path not in checker.reached_from([formula.path]):
            yield f"{formula.id}(key)"


def _gives(game: Game, source: str, key: int, typed: Number) -> bool:
    """To as many decimals as were typed."""
    run = Run(game)
    with suppress(RulesError):
        value = Env(run, run, {"key": key}).evaluate(Formula(source, ()))
        places = next((it for it in range(6) if typed * 10**it % 1 == 0), 6)
        return isinstance(value, int | Fraction) and abs(value - typed) * 10**places <= Fraction(1, 2)
    return False
