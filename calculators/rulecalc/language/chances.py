"""The exact chance that dice come to a total, for a formula that stands outside any roll."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import comb

from rulecalc import limits
from rulecalc.errors import TooLarge
from rulecalc.language.dice import Dice, Term
from rulecalc.language.sums import Spend, Ways, added, repeated
from rulecalc.language.syntax import bounded
from rulecalc.language.values import Number


def chance_that(dice: Dice, test: Callable[[int], bool]) -> Number:
    ways, _ = _counted(dice)
    return bounded(Fraction(sum(count for total, count in ways.items() if test(total)), sum(ways.values())))


def steps_to_count(dice: Dice) -> int:
    """The same if they were counted before, so that no limit depends on what came first."""
    ways, steps = _counted(dice)
    return len(ways) + steps // 10


@lru_cache(maxsize=64)
def _counted(dice: Dice) -> tuple[Ways, int]:
    spent = 0

    def spend(steps: int) -> None:
        nonlocal spent
        spent += steps
        if spent > limits.STEPS:
            raise TooLarge(f"{dice} can fall in too many ways to count; use fewer or smaller dice")

    ways: Ways = {dice.plus: 1}
    for term in dice.terms:
        is_whole = term.kept == term.size
        totals = repeated(dict.fromkeys(term.faces, 1), term.size, spend) if is_whole else _kept(term, spend)
        ways = added(ways, {term.factor * total: count for total, count in totals.items()}, spend)
    return ways, spent


def _kept(term: Term, spend: Spend) -> Ways:
    """Lays the dice out from the lowest face up, adding only those that land in the places that are kept."""
    ways = {(0, 0): 1}
    for face in term.faces:
        spend(5 * len(ways) * (term.size + 1))
        before, ways = ways, defaultdict(int)
        for (placed, total), count in before.items():
            for more in range(term.size - placed + 1):
                counted = max(0, min(placed + more, term.skipped + term.kept) - max(placed, term.skipped))
                ways[placed + more, total + counted * face] += count * comb(term.size - placed, more)
    return {total: count for (placed, total), count in ways.items() if placed == term.size}
