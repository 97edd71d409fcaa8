"""Which totals dice can come to, however likely each is."""

from collections.abc import Iterable
from functools import lru_cache

from rulecalc import limits
from rulecalc.errors import RulesError
from rulecalc.language.dice import Dice, Term
from rulecalc.language.notation import read_dice
from rulecalc.model.dice import NamedDice
from rulecalc.model.records import Table


@lru_cache(maxsize=1024)
def possible_totals(dice: Dice) -> tuple[int, ...]:
    """In order."""
    totals = {dice.plus}
    for term in dice.terms:
        for steps in _steps(term):
            totals = _sums(totals, [term.factor * step for step in steps], dice)
    return tuple(sorted(totals))


def _steps(term: Term) -> list[Iterable[int]]:
    """Dice that are kept can show anything, and faces without gaps add up to totals without gaps."""
    faces = term.faces
    if term.shape == "digits":
        return [faces] * term.kept
    return [range(term.kept * faces[0], term.kept * faces[-1] + 1)]


def _sums(totals: set[int], steps: list[int], dice: Dice) -> set[int]:
    sums: set[int] = set()
    for total in totals:
        sums.update(total + step for step in steps)
        if len(sums) > limits.TABLE_TOTALS:
            raise RulesError(f"{dice} has more than {limits.TABLE_TOTALS:,} totals, too many for a table")
    return sums


def table_dice(table: Table) -> Dice:
    if not table.roll:
        raise RulesError(f"the table '{table.name}' has no 'roll'; give it one, such as 'roll: 2d6'")
    return plain_dice(table.roll)


def plain_dice(named: NamedDice) -> Dice:
    """Any of a table's dice, which are always notation."""
    try:
        return read_dice(named.roll.text if named.roll else "")
    except RulesError as error:
        raise RulesError(error.message, named.path, error.near) from None


def zero_stands_for(dice: Dice) -> int:
    """A real die shows 10 as 0, and 100 as 00."""
    return dice.highest if str(dice) in ("1d10", "1d100") else 0
