"""A roll as a command for a virtual tabletop, where its notation can say the roll exactly.

The notation is from Roll20's "Dice Reference" and Foundry's "Dice Modifiers". In Roll20, `<` and `>` include
their bound. Our exploding dice stop after some `times` and theirs do not, so those get no command.
"""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

from rulecalc.dice.pool import Die, Handful, Pool, formulas_of, gather
from rulecalc.errors import RulesError
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.scope import Scope
from rulecalc.language.compiler import compile_tree
from rulecalc.language.syntax import names_under, parse
from rulecalc.language.values import as_whole
from rulecalc.model.parts import Roll
from rulecalc.model.source import Formula

_GOALS: dict[type, tuple[int, str]] = {
    ast.GtE: (0, "or more"),
    ast.Gt: (1, "or more"),
    ast.LtE: (0, "or less"),
    ast.Lt: (-1, "or less"),
}


class Tabletop(NamedTuple):
    name: str
    reroll_up_to: str
    reroll_offset: int
    count_from: str
    comment: str


TABLETOPS = (Tabletop("Roll20", "ro<", 0, ">", " "), Tabletop("Foundry", "r<", 1, "cs>=", " # "))


class _UnsayableError(Exception):
    pass


def tabletop_lines(roll: Roll, scope: Scope[Any]) -> dict[str, str]:
    """What to type to make a roll, by the name of each tabletop that can."""
    return {it.name: line for it in TABLETOPS if (line := chat_command(it, roll, scope))}


def chat_command(tabletop: Tabletop, roll: Roll, scope: Scope[Any]) -> str:
    """Empty if there is none. It holds no one's words, so nothing in it can be read as a macro."""
    reader = _Sum(roll, scope)
    for total, goal in reader.candidates():
        try:
            dice = reader.notation(tabletop, total)
            return f"/roll {dice}{tabletop.comment + reader.goal_words(*goal) if goal else ''}"
        except (_UnsayableError, Pending, RulesError):
            continue
    return ""


class _Sum:
    """Reads a formula as some dice added to a whole number."""

    def __init__(self, roll: Roll, scope: Scope[Any]) -> None:
        self.roll, self.env = roll, scope.env_of(roll.id)
        self.inside = {*roll.dice, *roll.values, *roll.outcomes}
        self.summed: set[str] = set()
        """Lists of dice that the formula adds up."""

    def candidates(self) -> Iterator[tuple[ast.expr, tuple[ast.cmpop, ast.expr] | None]]:
        """What the first outcome tests, and failing that, what is charted."""
        first = next(iter(self.roll.outcomes.values()), None)
        if first and isinstance(first.body, Formula) and not first.when:
            match parse(first.body.text).tree:
                case ast.Compare(total, [test], [target]) if type(test) in _GOALS:
                    yield total, (test, target)
        yield ast.Name(self.roll.chart.text), None

    def goal_words(self, test: ast.cmpop, target: ast.expr) -> str:
        offset, words = _GOALS[type(test)]
        return f"needs {self._number(target) + offset} {words}"

    def notation(self, tabletop: Tabletop, total: ast.expr) -> str:
        pools: list[tuple[int, Pool]] = []
        plus, seen = 0, set[str]()
        for sign, node in self._terms(total, 1, frozenset()):
            if not (isinstance(node, ast.Name) and node.id in self.roll.dice):
                plus += sign * self._number(node)
            elif node.id in seen:  # One die that counts twice is not two dice.
                raise _UnsayableError
            else:
                seen.add(node.id)
                handful = self._dice(node.id)
                pools += [(sign * pool.factor, pool) for pool in handful.pools if pool.size]
                plus += sign * handful.plus
        # A command that left out some of the roll's dice would not be that roll.
        if not pools or seen != self.roll.dice.keys():
            raise _UnsayableError
        stands_alone = len(pools) == 1 and pools[0][0] == 1 and not plus
        text = ""
        for factor, pool in pools:
            times = "" if abs(factor) == 1 else f"*{abs(factor)}"
            text += f"{'-' if factor < 0 else '+'}{_pool(tabletop, pool, stands_alone)}{times}"
        text += f"{plus:+}" if plus else ""
        return text[1:] if text[0] == "+" else f"0{text}"

    def _terms(self, node: ast.expr, sign: int, within: frozenset[str]) -> Iterator[tuple[int, ast.expr]]:
        match node:
            case ast.BinOp(left, ast.Add() | ast.Sub() as operator, right):
                yield from self._terms(left, sign, within)
                yield from self._terms(right, -sign if isinstance(operator, ast.Sub) else sign, within)
            case ast.IfExp(test, then, otherwise) if not names_under(test) & self.inside:
                yield from self._terms(then if compile_tree(test)(self.env) else otherwise, sign, within)
            case ast.Call(ast.Name("sum"), [ast.Name(name) as dice]) if name in self.roll.dice:
                self.summed.add(name)
                yield sign, dice
            case ast.Name(id=name) if (value := self.roll.values.get(name)) and name not in within:
                if value.when or not isinstance(value.body, Formula):
                    raise _UnsayableError
                yield from self._terms(parse(value.body.text).tree, sign, within | {name})
            case _:
                yield sign, node

    def _number(self, node: ast.expr) -> int:
        if names_under(node) & self.inside:
            raise _UnsayableError
        return as_whole(compile_tree(node)(self.env))

    def _dice(self, name: str) -> Handful:
        named = self.roll.dice[name]
        if named.when and not self._number(parse(named.when.text).tree):
            return Handful(())
        mentioned = {it for formula in formulas_of(named) for it in names_under(parse(formula.text).tree)}
        is_list = named.as_list and name not in self.summed
        if is_list or any(not self.env.scope.knows(it) for it in mentioned & self.inside):
            raise _UnsayableError
        return gather(named, self.env)


def _pool(tabletop: Tabletop, pool: Pool, stands_alone: bool) -> str:
    (die, size), *others = pool.dice
    if others or die.exploding or die.shape not in ("numbered", "fudge"):
        raise _UnsayableError
    text = f"{size}d{'F' if die.shape == 'fudge' else len(die.faces)}"
    if die.rerolled:
        if die.shape == "fudge" or die.rerolled != set(die.faces[: len(die.rerolled)]):
            raise _UnsayableError
        text += f"{tabletop.reroll_up_to}{len(die.rerolled) + tabletop.reroll_offset}"
    if die.scores != die.faces:
        if not stands_alone or pool.kept < size:
            raise _UnsayableError
        return f"{text}{tabletop.count_from}{_lowest_success(die)}"
    if pool.kept == size:
        return text
    if not pool.kept or pool.skipped not in (0, size - pool.kept):
        raise _UnsayableError
    return f"{text}{'kh' if pool.skipped else 'kl'}{pool.kept}"


def _lowest_success(die: Die) -> int:
    failures = die.scores.count(0)
    if die.shape != "numbered" or die.scores != (0,) * failures + (1,) * (len(die.faces) - failures):
        raise _UnsayableError
    return failures + 1
