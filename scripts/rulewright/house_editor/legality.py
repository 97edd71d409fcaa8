"""Warns of house rules that break no calculator, but under which no character can be legal."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from rulecalc import Game, Result
from rulecalc.language import show
from rulecalc.model import Calculator
from rulecalc.tooling import finish
from rulewright.comparing.cases import Case, example_cases, result_of

_TRIES = 150
"""A few times what a character usually takes, and few enough to wait for."""


@lru_cache(maxsize=6)
def warnings(book: Game, game: Game) -> tuple[str, ...]:
    builders = (it for it in game.calculators.values() if it.saves and not it.rosters)
    return tuple(warning for builder in builders for warning in _warnings(book, game, builder))


def _warnings(book: Game, game: Game, builder: Calculator) -> Iterator[str]:
    original = book.calculators[builder.id]
    pairs = [
        (
            result_of(book, original, case.answers, case.readings),
            result_of(game, builder, case.answers, case.readings),
        )
        for case in _legal_cases(book, original)
    ]
    if not pairs:
        return
    for value in (it for it in builder.form.values if it.show != "hidden" and not it.format.signed):
        figures = [(_figure(before, value.id), _figure(after, value.id)) for before, after in pairs]
        if all(before > 0 > after for before, after in figures):
            yield (
                f"Under these rules no {builder.saves} can be legal as the book means it: "
                f"{value.label} is always below zero, such as {show(figures[0][1])}."
            )
            return
    if any(after.status == "ok" for _, after in pairs):
        return
    if (found := finish(game, builder, most_tries=_TRIES)).ending != "finished":
        verdict = "can be legal" if found.ending == "impossible" else "can be legal, as far as we can find"
        reasons = dict.fromkeys(f"“{problem.message}”" for problem in found.in_the_way)
        yield " ".join([f"Under these rules no {builder.saves} {verdict}.", *reasons])


@lru_cache(maxsize=8)
def _legal_cases(book: Game, builder: Calculator) -> list[Case]:
    """The book's legal examples, or else a character that chance makes."""
    cases = example_cases(book, builder)
    if legal := [it for it in cases if result_of(book, builder, it.answers, it.readings).status == "ok"]:
        return legal
    found = finish(book, builder, most_tries=_TRIES)
    return [Case(answers=found.answers)] if found.ending == "finished" else []


def _figure(result: Result, name: str) -> int | Fraction:
    """0 for what is no number."""
    value = result.filled.result(name)
    return value if isinstance(value, int | Fraction) else 0
