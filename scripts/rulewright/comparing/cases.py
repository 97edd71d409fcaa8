"""Works out one calculator with the same answers under two versions of a game."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from rulecalc import Game, InputError, Result, calculate
from rulecalc.errors import RulesError
from rulecalc.model import Calculator, Example
from rulecalc.tooling import normalised_answers, run_example, with_answer
from rulewright.comparing.outputs import Move, Outputs, moves, outputs


@dataclass(frozen=True)
class Case:
    """A blank form or an example, with some answers and readings replaced."""

    example: Example | None = None
    answers: Mapping[str, Any] = field(default_factory=dict)
    readings: Mapping[str, str] = field(default_factory=dict)
    replaced: Mapping[str, Any] = field(default_factory=dict)

    @property
    def hidden(self) -> bool:
        return bool(self.example and self.example.hidden)


@dataclass(frozen=True, eq=False)
class ComparedCase:
    """A case's result under each version, and the outputs that differ."""

    case: Case
    before: Result
    after: Result
    moves: list[Move]

    @property
    def visible(self) -> list[Move]:
        return [move for move in self.moves if not move.output.hidden]

    @property
    def stops_being_legal(self) -> bool:
        return self.before.status == "ok" and self.after.status != "ok"


@dataclass(frozen=True)
class CalculatorPair:
    """A calculator in the old game, and what it became."""

    old_game: Game
    new_game: Game
    old: Calculator
    new: Calculator
    _known: dict[tuple[Calculator, str], tuple[Result, Outputs]] = field(default_factory=dict)

    def compare(self, case: Case, *, normalise: bool = True) -> ComparedCase | None:
        """`None` if the old rules could not use these answers either, so that there is nothing to compare.

        To `normalise` is to write the old defaults out, as a saved character has them.
        """
        try:
            answers = case.answers
            for name, answer in case.replaced.items():
                answers = with_answer(self.old.form, answers, name, answer)
            before, shown_before = self._work_out(self.old, answers, case.readings)
            if any(problem.kind in ("unusable", "unknown") for problem in before.problems):
                return None
            answers = normalised_answers(before.filled) if normalise else answers
            after, shown_after = self._work_out(self.new, answers, case.readings)
            found = moves(shown_before, shown_after)
            if found and normalise:
                # Normalising also tidies, as of a choice given twice, and that is no change to the rules.
                before, shown_before = self._work_out(self.old, answers, case.readings)
                found = moves(shown_before, shown_after)
        except (InputError, RulesError):
            return None
        return ComparedCase(case, before, after, found)

    def _work_out(
        self, calculator: Calculator, answers: Mapping[str, Any], readings: Mapping[str, str]
    ) -> tuple[Result, Outputs]:
        key = calculator, repr((answers, readings))
        if key not in self._known:
            game = self.old_game if calculator is self.old else self.new_game
            result = result_of(game, calculator, answers, readings)
            self._known[key] = result, outputs(result, self.new_game)
        return self._known[key]


def result_of(
    game: Game, calculator: Calculator, answers: Mapping[str, Any], readings: Mapping[str, str]
) -> Result:
    known, key = _results_under(game), (calculator.id, repr((answers, readings)))
    if key not in known:
        known[key] = calculate(game, calculator.id, answers, readings)
    return known[key]


# The editor of house rules compares each draft with the one before it, and with the book.
@lru_cache(maxsize=6)
def _results_under(_: Game) -> dict[tuple[str, str], Result]:
    return {}


@lru_cache(maxsize=64)
def example_cases(game: Game, calculator: Calculator) -> tuple[Case, ...]:
    """Each example that runs, with its answers after its actions. Those that readers see come first."""
    cases = []
    for example in sorted(calculator.examples, key=lambda example: example.hidden):
        with suppress(InputError, RulesError):
            run = run_example(game, calculator, example)
            cases.append(Case(example, run.answers, run.readings))
    return tuple(cases)
