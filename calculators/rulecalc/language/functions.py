"""The built-in functions. Each is one record in `FUNCTIONS`: its work, its kinds and its wording."""

import ast
import math
import operator
import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from rulecalc import limits
from rulecalc.errors import RulesError
from rulecalc.language import kinds
from rulecalc.language.chances import chance_that, steps_to_count
from rulecalc.language.dice import Dice, as_dice, dice_count, like_dice
from rulecalc.language.dice_in_text import dice_in, read_written
from rulecalc.language.display import joined, percent, show
from rulecalc.language.kinds import DISPLAYED, FRACTION, WHOLE, Kind, either, list_of
from rulecalc.language.notation import read_dice
from rulecalc.language.syntax import bounded
from rulecalc.language.values import Number, Value, as_list, as_number, as_whole, distinct_members, kind_of
from rulecalc.language.wording import Bracketed, Members, Term, Words, span_words
from rulecalc.names import name_order


class Function(NamedTuple):
    work: Callable[..., Value]
    kind: Callable[..., Kind]
    """From the arguments' kinds to the result's. It raises `RulesError` for a wrong one."""
    wording: Callable[..., Words] | None
    """From the arguments' formulas to words. `None` if it only formats its first argument."""
    fewest: int = 1
    most: int = 1
    denial: Callable[..., Words] | None = None
    """For a test: the words that are true when it does not hold."""
    only_orders: bool = False
    """Whether it goes without saying, where its result is only shown."""
    cost: Callable[..., int] | None = None
    """The steps that it takes, if they go beyond the size of what it is given."""

    def check_count(self, name: str, given: int) -> None:
        if not self.fewest <= given <= self.most:
            wanted = self.fewest if given < self.fewest else self.most
            limit = "" if self.fewest == self.most else "at least " if given < self.fewest else "at most "
            raise RulesError(f"{name}() takes {limit}{wanted} value(s), not {given}", near=name)


def _rounding(work: Callable[[Number], int], words: str) -> Function:
    return Function(
        lambda number: work(as_number(number)),
        lambda number: kinds.number(number) and WHOLE,
        lambda number: [Term(number), words],
    )


def _about_list(before: str, after: str = "") -> Callable[[ast.expr], Words]:
    return lambda members: [before, Members(members), after]


def _of_list(
    work: Callable[[tuple[Value, ...]], int],
    wording: Callable[..., Words],
    denial: Callable[..., Words] | None = None,
) -> Function:
    return Function(
        lambda members: work(as_list(members)),
        lambda members: kinds.members(members) and WHOLE,
        wording,
        denial=denial,
    )


def _extreme(pick: Callable[[Iterable[Number]], Number], stem: str, bound_words: str) -> Function:
    def work(*given: Value) -> Number:
        numbers = as_list(given[0]) if len(given) == 1 else given
        if not numbers:
            raise RulesError(f"{pick.__name__}() was given an empty list; add a fallback, as in: list + [0]")
        return pick(map(as_number, numbers))

    def kind(*given: Kind) -> Kind:
        return either(*map(kinds.number, given)) if len(given) > 1 else _number_in(given[0])

    def wording(*given: ast.expr) -> Words:
        match given:
            case [members]:
                return [f"the {stem}est of ", Members(members)]
            case [ast.Constant() as bound, amount] | [amount, ast.Constant() as bound]:
                return [amount, f", but {bound_words} ", bound]
        before = [f"the {stem}{'er' if len(given) == 2 else 'est'} of ", *[", "] * (len(given) - 2), " and "]
        return [part for words, node in zip(before, given, strict=True) for part in (words, Bracketed(node))]

    return Function(work, kind, wording, most=limits.FORMULA_LENGTH)


def _number_in(members: Kind) -> Kind:
    return kinds.number(kinds.members(members))


def _same_list(members: Kind, *_: Kind) -> Kind:
    return list_of(kinds.members(members))


def add_up(numbers: Value) -> Number:
    result: Number = 0
    for number in as_list(numbers):
        result = result + number if type(number) is int else bounded(result + as_number(number))
    return bounded(result)


def _sum(members: Value) -> Number | Dice:
    listed = as_list(members)
    if not any(type(member) is Dice for member in listed):
        return add_up(listed)
    return reduce(Dice.added, map(as_dice, listed))


def _sum_kind(members: Kind) -> Kind:
    return kinds.DICE if kinds.members(members) == kinds.DICE else _number_in(members)


def _plural(count: Value, one: Value, many: Value = None) -> str:
    word = show(one) if as_number(count) == 1 else f"{show(one)}s" if many is None else show(many)
    return f"{show(count)} {word}"


def _total(points: Value) -> Number:
    if not isinstance(points, dict):
        raise RulesError(f"total() adds up points, not {kind_of(points)}; for a list, use sum()")
    return add_up(tuple(points.values()))


def _range(*ends: Value) -> tuple[int, ...]:
    start, stop = (0, *map(as_whole, ends))[-2:]
    if stop - start > limits.LIST_LENGTH:
        raise RulesError(f"this range holds more than {limits.LIST_LENGTH:,} numbers")
    return tuple(range(start, stop))


def _sorted(members: Value) -> tuple[Value, ...]:
    members = as_list(members)
    if all(isinstance(member, str) for member in members):
        return tuple(sorted(members, key=lambda member: name_order(show(member))))
    return tuple(sorted(members, key=as_number))


def _ranked(members: Value, scores: Value) -> tuple[Value, ...]:
    listed, numbers = as_list(members), as_list(scores)
    if len(listed) != len(numbers):
        raise RulesError(f"ranked() was given {len(listed)} things but {len(numbers)} scores")
    return tuple(listed[at] for at in sorted(range(len(listed)), key=lambda at: -as_number(numbers[at])))


def _dice(*given: Value) -> Dice:
    if len(given) == 1:
        return read_dice(given[0]) if isinstance(given[0], str) else as_dice(given[0])
    count, each = dice_count(as_whole(given[0])), given[1]
    if isinstance(each, (Dice, str)):
        return _dice(each).repeated(count)
    return like_dice(count, as_whole(each))


def _first_dice(text: Value) -> Dice | None:
    words = show(text)
    return next((read_written(words[start:end]) for start, end in dice_in(words)), None)


def _dice_wording(*given: ast.expr) -> Words:
    match given:
        case [ast.Constant(int(size)), ast.Constant(int(sides))]:
            return [f"{size}d{sides}"]
        case [count, ast.Constant(int(sides))]:
            return [f"a d{sides} for each of ", Bracketed(count)]
        case [count, each]:
            return [Bracketed(count), " rolls of ", Bracketed(each)]
    return given


def _dice_kind(*given: Kind) -> Kind:
    *count, each = given
    for kind in count:
        kinds.whole(kind)
    if each.tag not in ("text", "option"):
        return kinds.dice(each)
    if each.tag == "text" and each.detail and each != DISPLAYED:
        read_dice(each.detail)
    return kinds.DICE


def _chance(test: Callable[[int, Number], bool], words: str) -> Function:
    def work(dice: Value, bound: Value) -> Number:
        number = as_number(bound)
        return chance_that(_dice(dice), lambda total: test(total, number))

    return Function(
        work,
        lambda dice, bound: _dice_kind(dice) and kinds.number(bound) and FRACTION,
        lambda dice, bound: ["the chance that ", Bracketed(dice), f" comes to {words} ", Bracketed(bound)],
        2,
        2,
        cost=lambda dice, _: steps_to_count(_dice(dice)),
    )


FUNCTIONS = {
    "floor": _rounding(math.floor, ", rounded down"),
    "ceil": _rounding(math.ceil, ", rounded up"),
    "round": _rounding(lambda number: math.floor(number + Fraction(1, 2)), ", rounded"),
    "abs": Function(
        lambda number: max(as_number(number), -as_number(number)),
        kinds.number,
        lambda number: [Bracketed(number), ", without its sign"],
    ),
    "min": _extreme(min, "low", "at most"),
    "max": _extreme(max, "high", "at least"),
    "sum": Function(_sum, _sum_kind, _about_list("the total of ")),
    "total": Function(
        _total,
        lambda points: points.detail if points.tag == "map" else WHOLE,
        _about_list("the total of "),
    ),
    "len": _of_list(len, _about_list("the count of ")),
    "any": _of_list(any, _about_list("at least one of ", " holds"), _about_list("none of ", " holds")),
    "all": _of_list(all, _about_list("all of ", " hold"), _about_list("not all of ", " hold")),
    "first": Function(
        lambda members, otherwise=None: next(iter(as_list(members)), otherwise),
        lambda members, *otherwise: either(kinds.members(members), *otherwise),
        lambda members, *otherwise: [
            "the first of ",
            Members(members),
            *([", or else ", *otherwise] * len(otherwise)),
        ],
        most=2,
    ),
    "range": Function(
        _range,
        lambda *ends: list_of(either(*map(kinds.whole, ends))),
        lambda *ends: ["the numbers ", *span_words(*ends)],
        most=2,
    ),
    "sorted": Function(_sorted, _same_list, _about_list("", ", in rising order"), only_orders=True),
    "ranked": Function(
        _ranked,
        _same_list,
        lambda members, scores: [Members(members), ", ranked by ", Members(scores)],
        2,
        2,
        only_orders=True,
    ),
    "unique": Function(distinct_members, _same_list, _about_list("", ", without repeats")),
    "dice": Function(
        _dice,
        _dice_kind,
        _dice_wording,
        most=2,
    ),
    "chance_at_least": _chance(operator.ge, "at least"),
    "chance_at_most": _chance(operator.le, "at most"),
    "chance_exactly": _chance(operator.eq, "exactly"),
    "signed": Function(lambda number: show(as_number(number), signed=True), lambda _: DISPLAYED, None),
    "percent": Function(lambda chance: percent(as_number(chance)), lambda _: DISPLAYED, None),
    "lines": Function(
        lambda text: tuple(filter(None, map(str.strip, show(text).splitlines()))),
        lambda _: list_of(kinds.TEXT),
        lambda text: ["the lines of ", Bracketed(text)],
    ),
    "mentions": Function(
        lambda text, words: bool(re.search(rf"(?i)(?<!\w){re.escape(show(words))}(?!\w)", show(text))),
        lambda *_: WHOLE,
        lambda text, words: [Bracketed(text), " mentions ", Bracketed(words)],
        2,
        2,
        denial=lambda text, words: [Bracketed(text), " does not mention ", Bracketed(words)],
    ),
    "dice_in": Function(_first_dice, lambda _: kinds.DICE, lambda text: ["the dice in ", Bracketed(text)]),
    "plural": Function(_plural, lambda count, *_: kinds.number(count) and DISPLAYED, None, 2, 3),
    "join": Function(
        lambda members, between=", ": joined(map(show, as_list(members)), show(between)),
        lambda *_: DISPLAYED,
        None,
        most=2,
    ),
}
