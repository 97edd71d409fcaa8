"""Counts how often each total, highest die or number of successes comes up in one pool."""

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from rulecalc import limits
from rulecalc.dice.budget import OverBudget
from rulecalc.dice.distribution import Joint, Tally, distribution, scores_in
from rulecalc.dice.figures import Figures
from rulecalc.dice.held import Held, hold
from rulecalc.dice.packing import pack, unpack
from rulecalc.dice.parts_of_lists import AMONG, POOL, SCORES
from rulecalc.dice.pool import Handful, gather, no_dice
from rulecalc.dice.steps import Measure, Rolled
from rulecalc.dice.tables import Combination
from rulecalc.errors import RulesError, TooLarge
from rulecalc.evaluation.run import Env
from rulecalc.language.values import Value, as_list, as_number
from rulecalc.model.source import Formula

_GATHER_COST = 200
_PART_COST = 30
_LAST_TALLY: WeakKeyDictionary[Measure, tuple[Handful, Tally]] = WeakKeyDictionary()


def ways_to_measures(
    rolled: Rolled, measures: Sequence[Measure], names: Sequence[str], given: Combination, figures: Figures
) -> Joint:
    """`given` holds the figures of `names`, on which the dice or their measures depend."""
    named, budget = rolled.named, figures.budget

    def evaluate(env: Env, formula: Formula) -> Value:
        worked = rolled.codes[formula]
        budget.spend(worked.cost + 10)
        try:
            return worked.code(env)
        except RulesError as error:
            error.path = error.path or formula.path
            raise

    def pick_up(env: Env) -> Any:
        return gather(named, env, evaluate) if not named.when or evaluate(env, named.when) else no_dice(named)

    budget.spend(_GATHER_COST)
    handful = figures.worker(pick_up, names, named.path)(given)
    if type(handful) is Held:
        return {(handful,) * len(measures): 1}
    if handful.digits > limits.ODDS_DIGITS:
        raise TooLarge(f"need more than {limits.ODDS_DIGITS:,} digits; use fewer dice, or fewer explosions")
    is_total = not handful.as_list and not handful.symbols
    tallies = (
        ()
        if is_total
        else tuple(t for read in measures for t in _tallies(read, handful, names, given, figures))
    )
    found, cost = distribution(handful, tallies)
    budget.spend(min(cost, budget.run.steps_left) if found is None else cost)
    if found is None:
        raise OverBudget
    return found if is_total or all(read.part for read in measures) else _as_points(found, measures, handful)


def _tallies(
    measure: Measure, handful: Handful, names: Sequence[str], given: Combination, figures: Figures
) -> list[Tally]:
    scores, merge = scores_in(handful), measure.merge
    if not (part := measure.part):
        amounts = [unpack(score, len(handful.symbols)) for score in scores]
        return [
            Tally(merge, 0, tuple((each[at],) for each in amounts), False)
            for at in range(len(handful.symbols))
        ]

    def figure(env: Env) -> Value:
        found = part.code(env)
        if not merge.is_list:
            return as_number(found)
        return tuple(sorted(map(as_number, as_list(found)))[merge.start : merge.stop])

    work = figures.worker(figure, [*names, POOL, SCORES, AMONG], measure.rolled.path)

    def of(dice: tuple[int, ...], about: Sequence[int], among: bool = True) -> Any:
        shown = dice if handful.as_list else handful.value(sum(dice))
        return work((*given, shown, tuple(about), among))

    counts = range(handful.pools[0].kept + 1 if handful.pools else 0) if measure.by_sets else [1]
    figures.budget.spend(len(scores) * len(counts) * (part.cost + _PART_COST))
    last = _LAST_TALLY.get(measure)
    if last and last[0] == handful:
        return [last[1]]
    parts = tuple(tuple(of((score,) * count, [score]) for count in counts) for score in scores)
    tally = Tally(merge, of((), scores, among=False), parts, measure.by_sets)
    if measure.fixed:
        _LAST_TALLY[measure] = handful, tally
    return [tally]


def _as_points(found: Joint, measures: Sequence[Measure], handful: Handful) -> Joint:
    """The total of dice with symbols was tallied as one figure for each symbol."""
    start = next(at for at, measure in enumerate(measures) if not measure.part)
    stop = start + len(handful.symbols)
    return {
        (*row[:start], hold(handful.value(pack(row[start:stop]))), *row[stop:]): ways
        for row, ways in found.items()
    }
