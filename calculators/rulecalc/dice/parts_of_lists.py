"""Telling from a formula's shape that its list can be made piece by piece, from some of the dice at a time.

`[face for face in pool if face > 5]` can be made die by die. A list that counts matching faces can be made
set by set, where a set is all the dice that show one score.
"""

import ast
from collections.abc import Container
from typing import NamedTuple

from rulecalc.dice.mentions import free_names
from rulecalc.language.syntax import name_of

POOL, SCORES, AMONG = "@pool", "@scores", "@among"
"""What a piece is made from: some dice, and the scores that it is, or is not, about."""


class Piecewise(NamedTuple):
    tree: ast.expr
    """The list, made from the dice in `POOL`."""
    by_sets: bool
    of_faces: bool
    """Whether it holds the dice themselves, and so is in order."""
    of_numbers: bool


def called(tree: ast.expr, own: Container[str], *functions: str) -> ast.expr | None:
    """The one argument of a built-in function. `own` holds the game's formulas, which win over those."""
    match tree:
        case ast.Call(ast.Name(id=name), [argument], []) if name in functions and name not in own:
            return argument
    return None


def call(function: str, argument: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(function), [argument], [])


def piecewise(tree: ast.expr, own: Container[str]) -> Piecewise | None:
    if _is_pool(tree):
        return Piecewise(tree, False, True, True)
    if (inner := called(tree, own, "sorted", "unique")) and (found := piecewise(inner, own)):
        if called(tree, own, "sorted"):
            return found if found.of_faces else None
        return found._replace(tree=call("unique", found.tree), by_sets=True) if found.of_faces else None
    if not isinstance(tree, (ast.ListComp, ast.GeneratorExp)) or len(tree.generators) > 1:
        return None
    (clause,) = tree.generators
    variable, inside = name_of(clause.target), [tree.elt, *clause.ifs]
    counts = any(POOL in free_names(part) for part in inside)
    if counts and not all(_only_counts(part, variable, own) for part in inside):
        return None
    is_variable = isinstance(tree.elt, ast.Name) and tree.elt.id == variable
    is_count = bool(called(tree.elt, own, "len", "sum"))
    if POOL in free_names(clause.iter):
        source = piecewise(clause.iter, own)
        if not source or (counts and not source.of_faces):
            return None
        made = ast.ListComp(tree.elt, [ast.comprehension(clause.target, source.tree, clause.ifs, 0)])
        numbers = is_count or (is_variable and source.of_numbers)
        return Piecewise(made, source.by_sets or counts, source.of_faces and is_variable, numbers)
    among = ast.Compare(ast.Name(variable), [ast.In()], [ast.Name(SCORES)])
    tests = [ast.Compare(among, [ast.Eq()], [ast.Name(AMONG)]), *clause.ifs]
    made = ast.ListComp(tree.elt, [ast.comprehension(clause.target, clause.iter, tests, 0)])
    return Piecewise(made, True, False, is_count) if counts else None


def _is_pool(tree: ast.AST) -> bool:
    return isinstance(tree, ast.Name) and tree.id == POOL


def _only_counts(tree: ast.AST, score: str, own: Container[str]) -> bool:
    """Whether it asks nothing of the pool but which of its dice show `score`."""
    if isinstance(tree, ast.expr) and POOL not in free_names(tree):
        return True
    match tree:
        case ast.Compare(ast.Name(id=name), [ast.In() | ast.NotIn()], [group]) if _is_pool(group):
            return name == score
        case ast.ListComp(_, [clause]) | ast.GeneratorExp(_, [clause]):
            assert isinstance(tree, (ast.ListComp, ast.GeneratorExp))
            others = any(POOL in free_names(part) for part in (tree.elt, *clause.ifs))
            return bool(clause.ifs) and not others and _matches(clause, clause.ifs[0], score)
        case ast.Call(_, [ast.ListComp(test, [clause]) | ast.GeneratorExp(test, [clause])]) if not clause.ifs:
            return bool(called(tree, own, "sum", "any")) and _matches(clause, test, score)
        case ast.ListComp() | ast.GeneratorExp() | ast.DictComp() | ast.Name():
            return False
    return all(_only_counts(part, score, own) for part in ast.iter_child_nodes(tree))


def _matches(clause: ast.comprehension, test: ast.expr, score: str) -> bool:
    match test:
        case ast.Compare(ast.Name(id=one), [ast.Eq()], [ast.Name(id=other)]) if one != other:
            return _is_pool(clause.iter) and {one, other} == {name_of(clause.target), score}
    return False
