"""A calculator's form, kept from one edit to the next so that only what an edit touches is worked out."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from rulecalc import limits
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.memos import Memos
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.evaluation.run import Run
from rulecalc.model.calculator import Calculator
from rulecalc.model.game import Game
from rulecalc.results.result import Result, calculate, fill_form


class Worksheet:
    """Gives what a full evaluation would.

    Faults of the rules, the limits, and what is still awaited all depend on the whole of an evaluation
    and on its order. So where one of them might come into it, the answer is a full evaluation's.
    """

    def __init__(self, game: Game, calculator: Calculator, readings: Mapping[str, str]) -> None:
        self.game, self.calculator, self.readings = game, calculator, readings
        self._needs_full = False
        self._stored: Mapping[str, Any] = {}
        self._begin()

    def filled(self, answers: Mapping[str, Any]) -> FilledForm:
        """It is changed in place by the next call."""
        if self._run.errors:
            self._begin()
        self._renew_budgets()
        self._filled.revise(answers)
        return self._filled

    def stored(self, filled: FilledForm) -> Mapping[str, Any]:
        """Its answers as they should be stored. Those that this has just given are not gone through again."""
        if filled.given is not self._stored:
            self._stored = normalised_answers(filled)
        return self._stored

    @property
    def is_sound(self) -> bool:
        """Whether what `filled` gave has so far met no fault of the rules and no limit."""
        return not (self._needs_full or self._run.errors)

    def result(self, answers: Mapping[str, Any]) -> Result:
        if not self._needs_full:
            result = Result(self.calculator, self.filled(answers))
            self._renew_budgets()
            may_be_unfinished = self._memos.waiting and result.status == "ok"
            if not (self._run.errors or may_be_unfinished or self._may_be_over_limits()):
                return result
        self._begin()
        result = calculate(self.game, self.calculator.id, answers, self.readings)
        self._needs_full = bool(result.filled.run.errors or result.unfinished)
        return result

    def _begin(self) -> None:
        self._run = Run(self.game, self.readings)
        self._memos = self._run.memos = Memos()
        self._filled = fill_form(self._run, self.calculator.form, {})
        self._filled.memos = {}
        self._steps = self._odds_steps = self._rows = 0

    def _renew_budgets(self) -> None:
        run = self._run
        self._steps += max(0, limits.STEPS - run.steps_left)
        self._odds_steps += limits.ODDS_STEPS_IN_ALL - run.odds_steps_left
        self._rows += run.rows_made
        run.steps_left, run.odds_steps_left, run.rows_made = limits.STEPS, limits.ODDS_STEPS_IN_ALL, 0

    def _may_be_over_limits(self) -> bool:
        """All that is in the form was paid for at some time, so a full evaluation costs no more than this."""
        return (
            self._steps > limits.STEPS
            or self._odds_steps > limits.ODDS_STEPS_IN_ALL
            or self._rows > limits.ROWS_IN_ALL
        )


def worksheet_for(game: Game, calculator: Calculator, readings: Mapping[str, str]) -> Worksheet:
    return _cached(game, calculator, tuple(readings.items()))


@lru_cache(maxsize=4)
def _cached(game: Game, calculator: Calculator, readings: tuple[tuple[str, str], ...]) -> Worksheet:
    return Worksheet(game, calculator, dict(readings))
