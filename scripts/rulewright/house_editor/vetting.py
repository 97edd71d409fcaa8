"""Tests whether house rules leave a game sound, as `check` does, and sets aside those that do not."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import ceil, inf
from typing import TypeVar

from rulecalc import limits
from rulecalc.errors import DataPath, InputError
from rulecalc.house import AppliedSet, HouseSet, apply_set, with_readings
from rulecalc.language import show
from rulecalc.model import Game, exact, load_game
from rulecalc.overlays import apply_overlay, copy_of
from rulecalc.tooling import Allowance, TooMuchWork, check_game, drop_untrue, stand_alone, usable_readings
from rulewright.comparing.moves import broken_results
from rulewright.prose.checking import parts_of

T = TypeVar("T")
_MOST_TRIALS = 40
"""To find which changes are at fault. Each checks the whole game."""
_UNTRIED = "too many of these house rules are at fault to try this one"


@dataclass(frozen=True)
class Vetted:
    house: HouseSet
    """The whole set, as it is stored."""
    applied: AppliedSet
    aside: Mapping[str, str]
    """Why each change that would break the game is left out."""

    @property
    def not_applied(self) -> dict[str, str]:
        """Why each change that is left out, for any cause, is left out."""
        return {**self.applied.unfit, **self.aside}


def without(house: HouseSet, keys: Sequence[str]) -> HouseSet:
    return replace(house, changes={key: it for key, it in house.changes.items() if key not in keys})


def vet(base: Game, house: HouseSet, is_new: bool = False) -> Vetted:
    """Applies a set, less any changes that a deploy or a stranger has spoilt. They are found by halving.

    One that `is_new` to the reader is refused if it takes too long.
    """
    aside: dict[str, str] = {}
    untried = [list(house.changes)]
    for _ in range(_MOST_TRIALS):
        if not untried:
            break
        keys = untried.pop()
        later = [key for group in untried for key in group]
        trial = partial(first_fault, base, apply_set(base, without(house, [*aside, *later])))
        if fault := within_reason(base, trial) if is_new else trial():
            if len(keys) == 1:
                aside[keys[0]] = fault
            else:
                untried += [keys[len(keys) // 2 :], keys[: len(keys) // 2]]
    aside |= {key: _UNTRIED for group in untried for key in group}
    return Vetted(house, apply_set(base, without(house, list(aside))), aside)


def within_reason(base: Game, work: Callable[[], T]) -> T:
    """Does some work on house rules, or refuses soon if they take far more steps than the book does."""
    allowed = limits.HOUSE_STEPS
    while True:
        try:
            with Allowance(allowed):
                return work()
        except TooMuchWork:
            # Measuring the book costs as much as checking a set, so it is left until it may matter.
            if allowed > limits.HOUSE_STEPS or (cost := _cost_of(base)) < limits.HOUSE_STEPS / 4:
                raise InputError(
                    "These house rules take too long to work out, so they cannot be used."
                ) from None
            allowed += 4 * cost


@lru_cache(maxsize=2)
def _cost_of(book: Game) -> int:
    with Allowance(inf) as allowance:
        copy = load_game(book.data)  # So that nothing has been worked out for it yet.
        list(_faults(copy, copy))
    return allowance.spent


@lru_cache(maxsize=8)
def first_fault(base: Game, applied: AppliedSet) -> str:
    """Says in a reader's words how a set breaks the game. Empty if it does not."""
    fault = next(_faults(base, applied.game, "without" in applied.overlay), "") if applied.overlay else ""
    for name, written in applied.overlay.get("numbers", {}).items() if fault else ():
        number, value = base.numbers[name][0], exact(written)
        if isinstance(number.value, int) and not isinstance(value, int):
            rounded = apply_overlay(applied.data, {"numbers": {name: ceil(value)}}).data
            if not any(_faults(base, load_game(rounded))):
                return (
                    f"“{number.label}” has to be a whole number. The rules count it in whole steps, "
                    f"so with {show(value)} no result could be legal"
                )
    return fault


def _faults(base: Game, game: Game, has_removals: bool = False) -> Iterator[str]:
    bare = {key: replace(each, examples=()) for key, each in game.calculators.items()}
    yield from _errors(base, replace(game, calculators=bare))
    for calculator, case, error in broken_results(base, game):
        occasion = f"in the example “{case.example.name}”" if case.example else "with the default answers"
        yield f"“{calculator.name}” would break: {error.message} ({occasion})"
    if has_removals:  # An example's own words may mention what is removed.
        yield from _errors(base, with_true_examples(game))


def _errors(base: Game, game: Game) -> Iterator[str]:
    for fault in check_game(game, (), partial(parts_of, game, ())):
        if fault.warning:
            continue
        place = _name_at(game, fault.path)
        wanted = fault.near.rpartition("/")[2]
        gone = [
            it.entries[wanted].name
            for it in base.collections.values()
            if wanted in it.entries and wanted not in game.collections[it.id].entries
        ]
        yield f"“{place}” still uses {gone[0]}" if gone else f"“{place}” would break: {fault.message}"


def _name_at(game: Game, path: DataPath) -> str:
    holders = [thing for thing in (game, *game.everything()) if thing.path == path[: len(thing.path)]]
    return max(holders, key=lambda thing: len(thing.path)).name


@lru_cache(maxsize=2)
def with_true_examples(game: Game) -> Game:
    """The game with only those examples that readers see, and that still hold."""
    data = copy_of(game.data)
    for calculator in data["calculators"].values():
        stand_alone(calculator, ())
        calculator["examples"] = [it for it in calculator.get("examples", ()) if not it.get("hidden")]
    drop_untrue(data, {name: {it.name for it in each.examples} for name, each in game.calculators.items()})
    return load_game(data)


def under_readings(game: Game, readings: Mapping[str, str]) -> Game:
    """The game with a reader's own readings laid on it."""
    return with_readings(game, tuple(sorted(departures(game, readings).items())))


def departures(game: Game, readings: Mapping[str, str]) -> dict[str, str]:
    """Those of the readings that the game has, and does not already follow."""
    usable = usable_readings(game, readings)[0]
    return {name: reading for name, reading in usable.items() if reading != game.rulings[name].default}
