"""Checking a table's ranges, against its dice if it has them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, product
from math import inf, prod
from typing import NamedTuple

from rulecalc import limits
from rulecalc.checking.type_checker import TypeChecker
from rulecalc.dice.distribution import weights
from rulecalc.errors import DataPath, RulesError, suggestion
from rulecalc.language.totals import plain_dice, possible_totals
from rulecalc.model.dice import NamedDice
from rulecalc.model.ranges import is_never_rolled, read_span
from rulecalc.model.records import Table


class _Range(NamedTuple):
    low: float
    high: float
    key: str
    path: DataPath


def check_keys(checker: TypeChecker, table: Table) -> None:
    _check_ways_to_roll(table)
    if table.key_type in ("range", "integer"):
        rows = [row for row in table.rows if not (table.roll and is_never_rolled(row.key))]
        ranges = _apart(table, [(row.key, row.record.path) for row in rows], "row")
        if table.roll:
            _check_against_dice(checker, table, table.roll, ranges, "row")
        elif table.key_type == "range":
            for before, after in pairwise(ranges):
                if after.low > before.high + 1:
                    raise _hole(before, after, before.high + 1, after.low - 1, "", "row")
    elif table.roll:
        raise RulesError("a table with a 'roll' needs numbers or ranges as its keys", table.roll.path)
    if table.across:
        labels = [(it.label, (*it.path, "label")) for it in table.columns.values() if not it.hidden]
        _check_against_dice(checker, table, table.across, _apart(table, labels, "column"), "column")
    for column, dice in table.pick.items():
        cells = [(table.range_in(row, column), (*row.record.path, column)) for row in table.rows]
        ranges = _apart(table, [cell for cell in cells if not is_never_rolled(cell[0])], "row")
        _check_against_dice(checker, table, dice, ranges, "row")
    if table.grid:
        _check_grid(table)
    _check_again(table)


def _check_ways_to_roll(table: Table) -> None:
    ways = [key for key in ("roll", "pick", "grid") if getattr(table, key)]
    if len(ways) > 1:
        raise RulesError(f"a table has '{ways[0]}' or '{ways[1]}', not both", (*table.path, ways[1]))
    for key in ("across", "roll_by", "from_zero", "again"):
        if getattr(table, key) and not (table.roll if key in ("across", "roll_by") else ways):
            raise RulesError(f"'{key}' needs a 'roll' beside it", (*table.path, key))
    if table.across and table.roll_by:
        raise RulesError("a table has 'across' or 'roll_by', not both", (*table.path, "roll_by"))
    for column, dice in {**table.pick, **table.grid}.items():
        if column not in table.columns:
            raise RulesError(f"unknown column '{column}'{suggestion(column, table.columns)}", dice.path)
        if table.columns[column].type not in ("text", "integer"):
            raise RulesError(f"the column '{column}' holds ranges, so give it 'type: text'", dice.path)


def _apart(table: Table, written: Iterable[tuple[str, DataPath]], what: str) -> list[_Range]:
    """The ranges in order, if none overlaps another."""
    ranges = sorted((_range(table, *each) for each in written), key=lambda it: it[:2])
    for before, after in pairwise(ranges):
        if after.low <= before.high:
            raise RulesError(f"the {what}s '{before.key}' and '{after.key}' overlap", after.path, after.key)
    return ranges


def _range(table: Table, key: str, path: DataPath) -> _Range:
    if not (span := read_span(key, table.from_zero)):
        raise RulesError(f"'{key}' is not a range such as 3, 4-7 or 17+", path, key)
    low, high = -inf if span.low is None else span.low, inf if span.high is None else span.high
    if low > high:
        hint = "; if the die counts from 00, add 'from_zero: true'" if key.startswith("00") else ""
        raise RulesError(f"the range '{key}' runs backwards{hint}", path, key)
    return _Range(low, high, key, path)


def _hole(
    before: _Range | None, after: _Range | None, first: float, last: float, why: str, what: str
) -> RulesError:
    missing = f"{first}" if first == last else f"{first} to {last}"
    if not (near := after or before):
        return RulesError(f"no {what} covers {missing}{why}")
    where = f"{'before' if after else 'after'} '{near.key}'"
    if before and after:
        where = f"between '{before.key}' and '{after.key}'"
    return RulesError(f"there is a hole {where}: no {what} covers {missing}{why}", near.path, near.key)


def _totals(table: Table, named: NamedDice) -> tuple[int, ...]:
    dice = plain_dice(named)
    if not dice.terms:
        raise RulesError(f"'{dice}' has no dice in it; write them as in 1d6 or 2d6", named.path)
    totals = possible_totals(dice)
    if table.from_zero and totals[0]:
        raise RulesError("only a single die, such as d100, can count from zero", named.path)
    weights(dice)  # Refuses dice whose odds are past the limits.
    return totals


def _check_against_dice(
    checker: TypeChecker, table: Table, named: NamedDice, ranges: Sequence[_Range], what: str
) -> None:
    with checker.reporting(named.path):
        totals, dice = _totals(table, named), plain_dice(named)
        for before, after in pairwise([None, *ranges, None]):
            start = bisect_right(totals, before.high) if before else 0
            if missing := totals[start : bisect_left(totals, after.low) if after else None]:
                raise _hole(before, after, missing[0], missing[-1], f", which {dice} can roll", what)
        # Ranges beyond the ends are there for modifiers.
        for low, high, key, path in ranges:
            if totals[0] < low < totals[-1] and bisect_left(totals, low) == bisect_right(totals, high):
                checker.warn(path, f"{dice} can never roll the {what} '{key}'", key)


def _check_grid(table: Table) -> None:
    path = (*table.path, "grid")
    totals = {column: _totals(table, dice) for column, dice in table.grid.items()}
    if prod(map(len, totals.values())) > limits.TABLE_TOTALS:
        raise RulesError(f"these dice can fall in more than {limits.TABLE_TOTALS:,} ways", path)
    found: dict[tuple[int, ...], str] = {}
    for row in table.rows:
        cells = {column: table.range_in(row, column) for column in totals}
        if any(map(is_never_rolled, cells.values())):
            continue
        ranges = {column: _range(table, cell, (*row.record.path, column)) for column, cell in cells.items()}
        held = ([n for n in totals[column] if it.low <= n <= it.high] for column, it in ranges.items())
        for throw in product(*held):
            if found.setdefault(throw, row.key) != row.key:
                raise RulesError(f"the rows '{found[throw]}' and '{row.key}' overlap", row.record.path)
    for throw in product(*totals.values()):
        if throw not in found:
            raise RulesError(f"no row covers a roll of {' and '.join(map(str, throw))}", path)


def _check_again(table: Table) -> None:
    keys = [row.key for row in table.rows]
    for key, times in table.again.items():
        path = (*table.path, "again", key)
        if key not in keys:
            raise RulesError(f"no row has the key '{key}'{suggestion(key, keys)}", path)
        for column in times if isinstance(times, Mapping) else ():
            if column not in table.columns:
                raise RulesError(f"unknown column '{column}'{suggestion(column, table.columns)}", path)
