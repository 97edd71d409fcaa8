"""Splitting a formula into steps, so that each die is boiled down before it meets the others."""

import ast
from collections.abc import Container
from typing import Literal

from rulecalc.dice.mentions import Bound, free_names, rebuilt
from rulecalc.dice.parts_of_lists import called
from rulecalc.dice.steps import Combined, Guards, Need, Step, Worked
from rulecalc.errors import DataPath
from rulecalc.language.compiler import compile_tree

_NOTHING = ast.Constant(None)
Operation = Literal["add", "max", "min"]


class Splitter:
    """In its formulas, steps go by names that no game can use."""

    def __init__(self, own: Container[str]) -> None:
        self.own = own
        self.steps: dict[str, Step] = {}
        self._names: dict[Step, str] = {}

    def name(self, step: Step) -> ast.Name:
        name = self._names.setdefault(step, f"#{len(self._names)}")
        self.steps[name] = step
        return ast.Name(name)

    def step(self, tree: ast.expr, path: DataPath) -> Step:
        if isinstance(tree, ast.Name) and tree.id in self.steps:
            return self.steps[tree.id]
        if combined := self._combination(tree):
            operation, terms = combined
            return Combined(path, [Need("", self.step(term, path)) for term in terms], operation=operation)
        return self.worked(self._one_branch_at_a_time(tree, path), path, self._dice(tree))

    def worked(
        self, tree: ast.expr, path: DataPath, dice: frozenset[str] | None, bound: Bound = frozenset()
    ) -> Worked:
        """Parts that rest on other than all of `dice` become steps of their own."""
        needs: list[Need] = []

        def split(part: ast.expr, bound: Bound, guards: Guards) -> ast.expr:
            if self._is_fixed(part):
                return part
            if isinstance(part, ast.Name) or (
                bound.isdisjoint(free_names(part))
                and (self._dice(part) != dice or self._is_apart(part, tree))
            ):
                name = self.name(step := self.step(part, path))
                needs.append(Need(name.id, step, guards))
                return name
            tests = self._guards(part, bound)
            return rebuilt(
                part, bound, lambda inner, names: split(inner, names, guards + tests.get(id(inner), ()))
            )

        left = split(tree, bound, ())
        cost = sum(isinstance(part, ast.expr) for part in ast.walk(left))
        return Worked(path, needs, code=compile_tree(left), cost=cost)

    def _dice(self, tree: ast.expr) -> frozenset[str]:
        return frozenset().union(*(self.steps[name].dice for name in free_names(tree) if name in self.steps))

    def _is_fixed(self, tree: ast.expr) -> bool:
        return self.steps.keys().isdisjoint(free_names(tree))

    def _is_apart(self, part: ast.expr, whole: ast.expr) -> bool:
        return part is not whole and bool(self._combination(part) or self._has_two_branches(part))

    def _guards(self, tree: ast.expr, bound: Bound) -> dict[int, Guards]:
        """For each part, the tests before it that the answers alone decide."""

        def guard(test: ast.expr, wanted: bool) -> Guards:
            fixed = self._is_fixed(test) and bound.isdisjoint(free_names(test))
            return ((compile_tree(test), wanted),) if fixed else ()

        if isinstance(tree, ast.IfExp) and tree.body is not tree.orelse:
            return {id(tree.body): guard(tree.test, True), id(tree.orelse): guard(tree.test, False)}
        found: dict[int, Guards] = {}
        if isinstance(tree, ast.BoolOp):
            so_far: Guards = ()
            for test in tree.values:
                found.setdefault(id(test), so_far)
                so_far += guard(test, isinstance(tree.op, ast.And))
        return found

    def _combination(self, tree: ast.expr) -> tuple[Operation, list[ast.expr]] | None:
        """The terms of a sum, a highest or a lowest, if they rest on different dice."""
        operation: Operation = "add"
        match tree:
            case ast.BinOp(op=ast.Add() | ast.Sub()):
                terms = _terms(tree)
            case ast.Call(ast.Name("max" | "min" as name), given, []) if name not in self.own:
                listed = called(tree, self.own, name)
                terms = listed.elts if isinstance(listed, (ast.List, ast.Tuple)) else given
                operation = "max" if name == "max" else "min"
            case ast.Call(_, [ast.List(listed_terms)]) if called(tree, self.own, "sum"):
                terms = [ast.Constant(0), *listed_terms]
            case _:
                return None
        return (operation, terms) if len(set(filter(None, map(self._dice, terms)))) > 1 else None

    def _has_two_branches(self, tree: ast.expr) -> bool:
        if not isinstance(tree, ast.IfExp) or not (tested := self._dice(tree.test)):
            return False
        then, otherwise = self._dice(tree.body) - tested, self._dice(tree.orelse) - tested
        return bool(then - otherwise and otherwise - then)

    def _one_branch_at_a_time(self, tree: ast.expr, path: DataPath) -> ast.expr:
        """The dice of the branch that is not taken are then one case, and not each of their results."""
        if not (isinstance(tree, ast.IfExp) and self._has_two_branches(tree)):
            return tree
        test = self.name(self.step(ast.UnaryOp(ast.Not(), tree.test), path))
        then = self.name(self.step(ast.IfExp(test, _NOTHING, tree.body), path))
        otherwise = self.name(self.step(ast.IfExp(test, tree.orelse, _NOTHING), path))
        return ast.IfExp(test, otherwise, then)


def _terms(tree: ast.expr) -> list[ast.expr]:
    terms: list[ast.expr] = []
    while isinstance(tree, ast.BinOp) and isinstance(tree.op, (ast.Add, ast.Sub)):
        terms.append(tree.right if isinstance(tree.op, ast.Add) else ast.UnaryOp(ast.USub(), tree.right))
        tree = tree.left
    return [tree, *reversed(terms)]
