"""The names that a roll's parts use."""

import ast
from collections.abc import Callable, Iterator
from copy import copy
from functools import lru_cache

from rulecalc.dice.pool import formulas_of
from rulecalc.language.syntax import name_of, parse, split_loop, split_wording
from rulecalc.model.dice import NamedDice
from rulecalc.model.parts import Body, ValueCell
from rulecalc.model.source import Formula, Wording

Bound = frozenset[str]
"""The variables of the loops round a part of a formula."""
LOOPS = (ast.ListComp, ast.GeneratorExp, ast.DictComp)


def rebuilt(tree: ast.expr, bound: Bound, change: Callable[[ast.expr, Bound], ast.expr]) -> ast.expr:
    """A copy with each direct part changed. Trees are shared, so none is ever altered."""
    if isinstance(tree, (ast.Name, ast.Constant)):
        return tree
    new = copy(tree)
    if isinstance(new, LOOPS):
        clauses = []
        for clause in new.generators:
            source, bound = change(clause.iter, bound), bound | {name_of(clause.target)}
            clauses.append(
                ast.comprehension(clause.target, source, [change(test, bound) for test in clause.ifs], 0)
            )
        new.generators = clauses
    if isinstance(new, ast.Call):
        new.keywords = [ast.keyword(named.arg, change(named.value, bound)) for named in new.keywords]
    for key, part in ast.iter_fields(tree):
        if isinstance(part, ast.expr) and key != "func":
            setattr(new, key, change(part, bound))
        elif isinstance(part, list) and part and isinstance(part[0], ast.expr):
            setattr(new, key, [change(member, bound) for member in part])
    return new


@lru_cache(maxsize=4096)
def free_names(tree: ast.expr) -> frozenset[str]:
    """Those that are neither a function nor the variable of a loop in it."""
    if isinstance(tree, ast.Name):
        return frozenset([tree.id])
    found: set[str] = set()

    def note(part: ast.expr, bound: Bound) -> ast.expr:
        found.update(free_names(part) - bound)
        return part

    rebuilt(tree, frozenset(), note)
    return frozenset(found)


def names_in(body: Body | None) -> set[str]:
    if body is None:
        return set()
    if isinstance(body, Formula):
        return set(free_names(parse(body.text).tree))
    if isinstance(body, Wording):
        return {name for quoted in split_wording(body.text)[1::2] for name in free_names(parse(quoted).tree)}
    found = names_in(body.keys)
    for line in body.lines:
        variable, source = split_loop(line.loop.text) if line.loop else ("", "0")
        inside = names_in(line.gives) | names_in(line.when) | names_in(line.to)
        found |= (inside - {variable}) | free_names(parse(source).tree)
    return found


def mentions(part: NamedDice | ValueCell) -> Iterator[str]:
    bodies = [*formulas_of(part), *part.of_a_face] if isinstance(part, NamedDice) else [part.body]
    for body in (part.when, *bodies):
        yield from names_in(body)
