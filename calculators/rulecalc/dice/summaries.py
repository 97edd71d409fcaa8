"""Rewriting a formula so that it reads a few figures of a list of dice, and not the whole list.

Twenty d10s fall in ten million different lists, but in only 21 numbers of successes.
"""

import ast
from collections.abc import Callable, Mapping
from typing import Protocol

from rulecalc.dice.distribution import Merge
from rulecalc.dice.mentions import Bound, free_names, rebuilt
from rulecalc.dice.parts_of_lists import POOL, Piecewise, call, called, piecewise
from rulecalc.dice.steps import Rolled
from rulecalc.language.syntax import name_of, parse
from rulecalc.model.rulebook import NamedFormula
from rulecalc.model.source import Formula

_MEMBER = "@member"
WHOLE_LIST = Merge(is_list=True)


class Measurer(Protocol):
    pools: dict[str, Rolled]
    """The dice that give a list or points, by their names in a formula."""

    def measure(
        self, rolled: Rolled, part: ast.expr | None, merge: Merge, by_sets: bool
    ) -> ast.expr | None: ...


class Summariser:
    def __init__(self, measurer: Measurer, formulas: Mapping[str, NamedFormula]) -> None:
        self.measurer, self.own = measurer, formulas

    def rewrite(self, tree: ast.expr, bound: Bound) -> ast.expr:
        if self.measurer.pools.keys().isdisjoint(free_names(tree)):
            return tree
        if bound.isdisjoint(free_names(tree)) and (found := self._summary(tree, bound)):
            return found
        match tree:
            case ast.Compare(member, [ast.In() | ast.NotIn() as test], [group]) if self._is_list(group):
                distinct = group if "unique" in self.own else call("unique", group)
                return ast.Compare(self.rewrite(member, bound), [test], [self.rewrite(distinct, bound)])
        return rebuilt(tree, bound, self.rewrite)

    def _is_list(self, tree: ast.expr) -> bool:
        rolled = self.measurer.pools.get(tree.id) if isinstance(tree, ast.Name) else None
        return bool(rolled and rolled.named.as_list)

    def _summary(self, tree: ast.expr, bound: Bound) -> ast.expr | None:
        own = self.own
        match tree:
            case ast.Name(name) if not self._is_list(tree):
                return self.measurer.measure(self.measurer.pools[name], None, Merge(), False)
            case (
                ast.Attribute(owner)
                | ast.Subscript(owner, ast.Constant())
                | ast.Call(ast.Name("total"), [owner])
            ) if isinstance(owner, ast.Name) and owner.id in self.measurer.pools and not self._is_list(owner):
                if isinstance(tree, ast.Call) and "total" in own:
                    return None
                return self.measurer.measure(
                    self.measurer.pools[owner.id], _about(tree, owner.id), Merge(), False
                )
            case ast.Subscript(members, place) if (at := _literal(place)) is not None:
                cut = Merge(True, at, None) if at < 0 else Merge(True, None, at + 1)
                if inner := called(members, own, "sorted"):
                    short = call("sorted", self._cut(inner, cut, bound, lambda found: found.of_numbers))
                else:
                    short = self._read(members, cut, lambda found: found.of_faces) or self.rewrite(
                        members, bound
                    )
                return ast.Subscript(short, place)
            case ast.Call(ast.Name(function), [members]) if called(tree, own, "len", "sum"):
                return self._added(function, members, bound)
            case ast.Call(ast.Name(function), [members]) if called(tree, own, "max", "min", "any", "all"):
                cut = Merge(True, -1, None) if function in ("max", "any") else Merge(True, None, 1)
                if function in ("any", "all"):
                    members = _each(
                        ast.UnaryOp(ast.Not(), ast.UnaryOp(ast.Not(), ast.Name(_MEMBER))), members
                    )
                return call(function, self._cut(members, cut, bound, lambda _: True))
            case ast.Compare(member, [ast.In() | ast.NotIn() as test], [group]) if self._is_list(group):
                if "any" in own or name_of(group) in free_names(member):
                    return None
                among = call("any", _each(ast.Compare(ast.Name(_MEMBER), [ast.Eq()], [member]), group))
                return self.rewrite(
                    among if isinstance(test, ast.In) else ast.UnaryOp(ast.Not(), among), bound
                )
            case ast.Call(ast.Name(function)) if function in own:
                return self._by_formula(tree, own[function])
        return self._read(tree, WHOLE_LIST, lambda found: found.of_faces)

    def _added(self, function: str, members: ast.expr, bound: Bound) -> ast.expr:
        if joined := self._joined(members):
            return ast.BinOp(
                self._added(function, joined[0], bound), ast.Add(), self._added(function, joined[1], bound)
            )
        found = self._read(members, Merge(), lambda _: True, function)
        return found or call(function, self.rewrite(members, bound))

    def _cut(
        self, members: ast.expr, cut: Merge, bound: Bound, fits: Callable[[Piecewise], bool]
    ) -> ast.expr:
        """A list that has the same highest, or lowest, members."""
        if joined := self._joined(members):
            return ast.BinOp(
                self._cut(joined[0], cut, bound, fits), ast.Add(), self._cut(joined[1], cut, bound, fits)
            )
        return self._read(members, cut, fits) or self.rewrite(members, bound)

    def _joined(self, members: ast.expr) -> tuple[ast.expr, ast.expr] | None:
        """The two lists that make up this one."""
        match members:
            case ast.BinOp(left, ast.Add(), right):
                return left, right
            case ast.ListComp(member, [clause]) | ast.GeneratorExp(member, [clause]):
                if joined := self._joined(clause.iter):
                    left, right = (
                        ast.ListComp(member, [ast.comprehension(clause.target, part, clause.ifs, 0)])
                        for part in joined
                    )
                    return left, right
        return None

    def _read(
        self, members: ast.expr, merge: Merge, fits: Callable[[Piecewise], bool], function: str = ""
    ) -> ast.expr | None:
        for name in sorted(free_names(members) & self.measurer.pools.keys()):
            found = piecewise(_about(members, name), self.own) if self._is_list(ast.Name(name)) else None
            if found and fits(found):
                part = call(function, found.tree) if function else found.tree
                if read := self.measurer.measure(self.measurer.pools[name], part, merge, found.by_sets):
                    return read
        return None

    def _by_formula(self, tree: ast.Call, formula: NamedFormula) -> ast.expr | None:
        """A game's own formula that counts or adds up the list that it is given."""
        body = parse(formula.body.text).tree if isinstance(formula.body, Formula) else None
        members = body and called(body, self.own, "len", "sum")
        for param, given in zip(formula.params, tree.args, strict=False):
            others = [
                other
                for other in (*tree.args, *(named.value for named in tree.keywords))
                if other is not given
            ]
            if (
                members
                and self._is_list(given)
                and all(name_of(given) not in free_names(other) for other in others)
            ):
                found = piecewise(_about(members, param), self.own)
                if found and not found.by_sets:
                    rolled = self.measurer.pools[name_of(given)]
                    return self.measurer.measure(rolled, _about(tree, name_of(given)), Merge(), False)
        return None


def _about(tree: ast.expr, pool: str, bound: Bound = frozenset()) -> ast.expr:
    if pool in bound or pool not in free_names(tree):
        return tree
    if isinstance(tree, ast.Name):
        return ast.Name(POOL)
    return rebuilt(tree, bound, lambda part, inner: _about(part, pool, inner))


def _each(member: ast.expr, members: ast.expr) -> ast.expr:
    return ast.ListComp(member, [ast.comprehension(ast.Name(_MEMBER), members, [], 0)])


def _literal(tree: ast.expr) -> int | None:
    match tree:
        case ast.Constant(int(number)):
            return number
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return -number
    return None
