"""The exact distribution of one handful of dice: of its total, or of what formulas ask of its list."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from math import comb, prod
from typing import Any, NamedTuple

from rulecalc import limits
from rulecalc.dice.budget import Meter, OverBudget
from rulecalc.dice.held import Held
from rulecalc.dice.packing import LARGEST, pack, unpack
from rulecalc.dice.pool import Die, Handful, Pool, handful_of
from rulecalc.errors import TooLarge
from rulecalc.language.dice import Dice
from rulecalc.language.sums import Spend, Ways, added, convolve, repeated

Joint = Mapping[tuple[Any, ...], int]
_STATE_COST = 12
_POP_COST = 60


class Merge(NamedTuple):
    """How the figures of two parts of a list give the figure of both: a sum, or a sorted list cut short."""

    is_list: bool = False
    start: int | None = None
    stop: int | None = None

    def __call__(self, one: Any, other: Any) -> Any:
        if type(one) is Held or type(other) is Held:
            return one if type(one) is Held else other
        return tuple(sorted(one + other)[self.start : self.stop]) if self.is_list else one + other


class Tally(NamedTuple):
    """One figure of a list of dice, given by what the dice that show each score add to it."""

    merge: Merge
    start: Any
    parts: tuple[tuple[Any, ...], ...]
    """For each score in order: the figure of one such die or, `by_sets`, of each number of them from none."""
    by_sets: bool


def weights(dice: Dice) -> Ways:
    """Each total in order, with its number of equally likely ways."""
    found, _ = distribution(handful_of(dice), ())
    if found is None:
        raise TooLarge(f"{dice} can fall in too many ways to count; use fewer or smaller dice")
    return {total: ways for (total,), ways in sorted(found.items())}


@lru_cache(maxsize=256)
def distribution(handful: Handful, tallies: tuple[Tally, ...]) -> tuple[Joint | None, int]:
    """The ways to each set of figures, or else to each total, with the steps taken. `None` if too many."""
    meter = Meter()
    found: Joint | None = None
    try:
        if not tallies:
            found = {(total,): ways for total, ways in _totals(handful, meter.spend).items()}
        else:
            found = _tallied(handful.pools[0] if handful.pools else Pool((), 0), tallies, meter.spend)
    except (OverBudget, RecursionError):
        pass
    return found, limits.ODDS_STEPS - meter.steps_left


@lru_cache(maxsize=256)
def scores_of(die: Die) -> Ways:
    """What one die can come to, after any reroll and explosions."""
    again = sum(face in die.rerolled for face in die.faces)
    stops: dict[int, int] = {}
    goes_on: dict[int, int] = {}
    for face, score in zip(die.faces, die.scores, strict=True):
        side = goes_on if face in die.exploding else stops
        side[score] = side.get(score, 0) + (
            again + len(die.faces) * (face not in die.rerolled) if again else 1
        )
    found = convolve({0: 1}, goes_on, dict(stops))
    meter = Meter()
    for _ in range(die.times):
        meter.spend(10 * len(found) * len(goes_on))
        ways = sum(found.values())
        found = convolve(goes_on, found, {score: own * ways for score, own in stops.items()})
    return found


def scores_in(handful: Handful) -> list[int]:
    return _scores(handful.pools[0]) if handful.pools else []


def _scores(pool: Pool) -> list[int]:
    return sorted({score for die, count in pool.dice if count for score in scores_of(die)})


def _totals(handful: Handful, spend: Spend) -> Ways:
    total: Ways = {handful.plus: 1}
    for pool in handful.pools:
        scaled = {pool.factor * score: ways for score, ways in _total(pool, spend).items()}
        total = added(total, scaled, spend)
    return total


def _total(pool: Pool, spend: Spend) -> Ways:
    if not pool.kept:
        return {0: 1}
    if pool.kept == pool.size:
        return _summed(pool, lambda score: score, spend)
    scores = _scores(pool)
    if pool.kept == 1 and pool.skipped in (0, pool.size - 1):
        return _extreme(pool, scores if pool.skipped else scores[::-1], spend)
    sums = min(pool.kept * (scores[-1] - scores[0]) + 1, comb(len(scores) + pool.kept - 1, pool.kept))
    spend(
        max(_popping(pool) * len(scores), prod(count * count for _, count in pool.dice) * len(scores) * sums)
    )
    return dict(_in_icepool(pool).sum().items())


def _summed(pool: Pool, figure: Callable[[int], int], spend: Spend) -> Ways:
    total: Ways = {0: 1}
    for die, count in pool.dice:
        one: dict[int, int] = {}
        for score, ways in scores_of(die).items() if count else [(0, 1)]:
            key = figure(score) if count else 0
            one[key] = one.get(key, 0) + ways
        total = added(total, repeated(one, count, spend), spend)
    return total


def _extreme(pool: Pool, scores: list[int], spend: Spend) -> Ways:
    """The last of the dice in this order of scores: it is reached once all of them have been."""
    spend(10 * len(scores) * (len(pool.dice) + pool.size // 4))
    dice = [(scores_of(die), count) for die, count in pool.dice]
    so_far, before, found = [0] * len(dice), 0, {}
    for score in scores:
        so_far = [ways + die.get(score, 0) for ways, (die, _) in zip(so_far, dice, strict=True)]
        reached = prod(ways**count for ways, (_, count) in zip(so_far, dice, strict=True))
        if reached > before:
            found[score], before = reached - before, reached
    return found


def _tallied(pool: Pool, tallies: tuple[Tally, ...], spend: Spend) -> Joint:
    place = {score: at for at, score in enumerate(_scores(pool))}
    if not place:
        return {tuple(tally.start for tally in tallies): 1}
    if pool.kept == pool.size and all(map(_is_a_count, tallies)):
        packed = _summed(pool, lambda score: pack(tally.parts[place[score]][0] for tally in tallies), spend)
        spend(len(packed) * 4 * len(tallies))
        return {unpack(figures, len(tallies)): ways for figures, ways in packed.items()}
    spend(_popping(pool) * len(place) + _STATE_COST * max(_lists(tally, pool.kept) for tally in tallies))
    return _score_by_score(pool, tallies, place, spend)


def _is_a_count(tally: Tally) -> bool:
    return not tally.by_sets and all(type(one) is int and abs(one) <= LARGEST for (one,) in tally.parts)


def _lists(tally: Tally, kept: int) -> int:
    """How many different lists a tally gives, where that can be told beforehand."""
    if not tally.merge.is_list or tally.by_sets:
        return 0
    length = min(kept, tally.merge.stop or -(tally.merge.start or -kept))
    return comb(len(set(tally.parts)) + length - 1, length)


def _popping(pool: Pool) -> int:
    """The steps in which icepool finds how many of the dice can show one score."""
    reach = min(pool.skipped + pool.kept, pool.size - pool.skipped)
    return _POP_COST * prod(comb(min(count, reach) + 2, 2) for _, count in pool.dice)


def _in_icepool(pool: Pool) -> Any:
    # Slow to load, and most rolls only add their dice up.
    import icepool  # type: ignore[import-untyped]

    dice = [icepool.Die(scores_of(die)) for die, _ in pool.dice]
    each = [made for made, (_, count) in zip(dice, pool.dice, strict=True) for _ in range(count)]
    return icepool.Pool(each)[pool.skipped : pool.skipped + pool.kept]


def _score_by_score(pool: Pool, tallies: tuple[Tally, ...], place: Mapping[int, int], spend: Spend) -> Joint:
    import icepool

    @cache
    def parts(score: int, count: int) -> list[Any]:
        return [_part(tally, place[score], count) for tally in tallies]

    merges, cost = [tally.merge for tally in tallies], _STATE_COST * len(tallies)
    always = any(tally.by_sets for tally in tallies)
    # icepool sorts what it is given back, and these figures have no order.
    numbers: dict[tuple[Any, ...], int] = {}

    class Evaluator(icepool.MultisetEvaluator):  # type: ignore[misc]
        def initial_state(self, *_: Any) -> tuple[Any, ...]:
            return tuple(tally.start for tally in tallies)

        def next_state(self, state: tuple[Any, ...], _: Any, score: int, count: int) -> tuple[Any, ...]:
            spend(cost if count or always else _STATE_COST // 3)
            return (
                tuple(map(Merge.__call__, merges, state, parts(score, count))) if count or always else state
            )

        def final_outcome(self, state: tuple[Any, ...], *_: Any) -> int:
            return numbers.setdefault(state, len(numbers))

    found = Evaluator().evaluate(_in_icepool(pool))
    return {state: found[number] for state, number in numbers.items() if found[number]}


def _part(tally: Tally, place: int, count: int) -> Any:
    if tally.by_sets:
        return tally.parts[place][count]
    (one,) = tally.parts[place]
    return tally.start if not count else one if type(one) is Held else one * count
