"""Works out the figures and formulas that a game's pages quote, under its default readings."""

from rulecalc.evaluation.run import Env, Run
from rulecalc.language.display import show
from rulecalc.language.values import Value
from rulecalc.model.effects import Effect
from rulecalc.model.game import Game
from rulecalc.model.number_format import NumberFormat
from rulecalc.model.records import Entry
from rulecalc.model.rulebook import NamedFormula
from rulecalc.model.source import CellFormula, Formula
from rulecalc.working.general import describe, describe_effect
from rulecalc.working.table_cells import cell_on_page


class Quoter:
    def __init__(self, game: Game) -> None:
        self.game = game

    def value(self, formula: Formula, this: Entry | None = None) -> Value:
        return _value(Run(self.game), formula, this)

    def format(self, formula: Formula, this: Entry | None = None) -> NumberFormat:
        if isinstance(formula, CellFormula):
            return self.game.tables[formula.table].columns[formula.column].format
        return _env(Run(self.game), this).quoted_format(formula)

    def quote(self, formula: Formula, this: Entry | None = None) -> str:
        return show(self.value(formula, this), self.format(formula, this))

    def effect(self, effect: Effect, this: Entry | None) -> str:
        return describe_effect(self.game, effect, this.name if this else "")

    def describe(self, formula: NamedFormula) -> list[str]:
        """A named formula's lines in words."""
        return describe(self.game, formula)


def _value(run: Run, formula: Formula, this: Entry | None) -> Value:
    if isinstance(formula, CellFormula):
        return cell_on_page(run, formula)
    return _env(run, this).evaluate(formula)


def _env(run: Run, this: Entry | None) -> Env:
    return Env(run, run, {"this": run.game_values.collection(this.collection).item(this.id)} if this else {})
