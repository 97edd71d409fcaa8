"""How far a check is from holding, and how much room a budget has left, read from the check's formula."""

import ast
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.run import Env
from rulecalc.language.compiler import code_for
from rulecalc.language.functions import add_up
from rulecalc.language.syntax import name_of, parse
from rulecalc.language.values import Number, Value, as_list
from rulecalc.model.form import ChoiceInput, Form, RowsInput, Use
from rulecalc.model.parts import Check, ValueCell
from rulecalc.model.source import Formula

_FARTHEST = 10**9


def distance(node: ast.expr, env: Env) -> Number:
    """0 if it holds. Otherwise the gap between what is compared, so that a search knows when it is nearer."""
    match node:
        case ast.BoolOp(op=ast.Or()):
            gaps = []
            for part in node.values:
                if not (gap := distance(part, env)):
                    return 0
                gaps.append(gap)
            return min(gaps)
        case ast.BoolOp():
            # A later part may be safe only once the earlier ones hold, so it counts as a long way off.
            for at, part in enumerate(node.values, 1):
                if gap := distance(part, env):
                    return Fraction(gap, gap + 1) + len(node.values) - at
            return 0
        case ast.Call(args=[members]) if name_of(node.func) == "all" and "all" not in env.run.game.formulas:
            return sum(not member for member in as_list(code_for(members)(env)))
    if code_for(node)(env):
        return 0
    match _spelt_out(node, env):
        case (ast.BoolOp() | ast.Compare() | ast.Call() as inner, own_env) if inner is not node:
            return distance(inner, own_env) or 1
        case (ast.Compare(left, [test], [right]), _) if figures := _each_of(left, test, env):
            bound = code_for(right)(env)
            return add_up(tuple(_gap(test, figure, bound) for figure in figures)) or 1
    if isinstance(node, ast.Compare) and len(node.ops) <= 2:
        sides = [code_for(side)(env) for side in (node.left, *node.comparators)]
        gaps = [_gap(test, *pair) for test, pair in zip(node.ops, pairwise(sides), strict=True)]
        return add_up(tuple(gap if gap < _FARTHEST else _FARTHEST for gap in gaps)) or 1
    return 1


def _spelt_out(node: ast.expr, env: Env) -> tuple[ast.expr, Env]:
    """The formula behind a value's name, and where it stands."""
    if isinstance(node, ast.Name) and node.id not in env.names and isinstance(env.scope, FilledForm):
        cell = env.scope.cells.get(node.id)
        if isinstance(cell, ValueCell) and isinstance(cell.body, Formula) and not cell.when:
            return parse(cell.body.text).tree, env.scope.env_of(cell.id)
    return node, env


def _each_of(node: ast.expr, test: ast.cmpop, env: Env) -> tuple[Value, ...]:
    """`min(a, b) >= 5` asks it of both, and raising either is progress although the least stays the same."""
    node, env = _spelt_out(node, env)
    extreme = (
        "min" if isinstance(test, (ast.GtE, ast.Gt)) else "max" if isinstance(test, (ast.LtE, ast.Lt)) else ""
    )
    if not isinstance(node, ast.Call) or name_of(node.func) != extreme or extreme in env.run.game.formulas:
        return ()
    members = tuple(code_for(part)(env) for part in node.args)
    return members if len(members) > 1 else as_list(members[0])


def _gap(test: ast.cmpop, left: Value, right: Value) -> Number:
    if isinstance(left, tuple) and isinstance(right, tuple) and isinstance(test, ast.Eq):
        if len(left) == len(right) and all(isinstance(it, int) for it in (*left, *right)):
            return add_up(tuple(_gap(test, *pair) for pair in zip(left, right, strict=True)))
        unmatched = list(right)
        for member in left:
            if member in unmatched:
                unmatched.remove(member)
        return len(unmatched)
    if not (isinstance(left, (int, Fraction)) and isinstance(right, (int, Fraction))):
        return 0
    match test:
        case ast.Eq():
            return max(left - right, right - left)
        case ast.LtE() | ast.Lt():
            return max(0, left - right + isinstance(test, ast.Lt))
        case ast.GtE() | ast.Gt():
            return max(0, right - left + isinstance(test, ast.Gt))
    return 0


@lru_cache(maxsize=1024)
def budget_in(check: Check, form: Form) -> tuple[ast.expr, ast.expr] | None:
    """What is spent and what may be, if the check is of the kind `left >= 0` or `total(scores) <= points`."""
    if check.kind != "illegal" or check.loop:
        return None
    match parse(check.must.text).tree:
        case ast.Compare(left, [ast.LtE() | ast.Lt()], [right]):
            spent, allowed = left, right
        case ast.Compare(left, [ast.GtE() | ast.Gt()], [right]):
            spent, allowed = right, left
        case _:
            return None
    is_remainder = isinstance(spent, ast.Constant) and spent.value == 0 and _is_a_total(allowed, form)
    return (spent, allowed) if is_remainder or _is_a_total(spent, form) else None


def _is_a_total(node: ast.expr, form: Form) -> bool:
    match node:
        case ast.Name(name):
            return isinstance(form.cells.get(name), ValueCell)
        case ast.Attribute(ast.Name(name)):
            return isinstance(form.cells.get(name), (Use, RowsInput))
        case ast.Call(args=[ast.Name(name)]) if name_of(node.func) == "len":
            return isinstance(form.cells.get(name), ChoiceInput)
        case ast.Call():
            return name_of(node.func) not in ("abs", "max", "min", "len")
    return isinstance(node, ast.BinOp)


def room_in(budget: tuple[ast.expr, ast.expr], env: Env) -> Number | None:
    spent, allowed = (code_for(side)(env) for side in budget)
    return (
        allowed - spent
        if isinstance(spent, (int, Fraction)) and isinstance(allowed, (int, Fraction))
        else None
    )
