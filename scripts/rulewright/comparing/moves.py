"""Finds the results that house rules move or break, on each calculator's defaults and examples."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from rulecalc import Game
from rulecalc.errors import RulesError, TooLarge
from rulecalc.model import Calculator
from rulewright.comparing.cases import CalculatorPair, Case, example_cases, result_of
from rulewright.comparing.outputs import NO_PROBLEM


class MovedResult(NamedTuple):
    calculator: str
    label: str
    before: str
    after: str
    example: str
    """The name of the example that shows it; empty for the default answers."""


def moved_results(
    book: Game, old: Game, new: Game, only: Container[str] | None = None
) -> Iterator[MovedResult]:
    """Each result once, in the first of the book's cases that shows it moving from `old` to `new`."""
    for name in book.calculators:
        if name not in old.calculators or name not in new.calculators or (only and name not in only):
            continue
        pair, seen = CalculatorPair(old, new, old.calculators[name], new.calculators[name]), set[object]()
        for case in (Case(), *example_cases(book, book.calculators[name])):
            compared = pair.compare(case, normalise=False)
            for move in compared.visible if compared else ():
                if move.output.topic not in seen:
                    seen.add(move.output.topic)
                    label = move.output.label[:1].upper() + move.output.label[1:]
                    before, after = (
                        "None" if it == NO_PROBLEM else it
                        for it in move.in_brief or (move.before, move.after)
                    )
                    yield MovedResult(name, label, before, after, case.example.name if case.example else "")


def broken_results(book: Game, game: Game) -> Iterator[tuple[Calculator, Case, RulesError]]:
    """What can no longer be worked out. A book that has passed `check` has none."""
    for calculator in game.calculators.values():
        for case in (Case(), *example_cases(book, book.calculators[calculator.id])):
            errors = result_of(game, calculator, case.answers, case.readings).filled.run.errors.values()
            yield from ((calculator, case, error) for error in errors if not isinstance(error, TooLarge))
