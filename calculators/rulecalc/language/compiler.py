"""From a formula's tree to nested closures, which run several times quicker than a walk of the tree."""

import ast
from collections.abc import Callable
from functools import lru_cache
from typing import Any, cast

from rulecalc.language.bindings import Bindings
from rulecalc.language.dice import Dice
from rulecalc.language.operators import (
    ARITHMETIC,
    WHOLE_TESTS,
    calculate,
    compare,
    is_among,
    look_up,
    member_of,
)
from rulecalc.language.syntax import name_of, names_under, parse
from rulecalc.language.values import (
    Composite,
    Key,
    Value,
    as_key,
    as_list,
    as_number,
    weight,
)

Code = Callable[[Bindings], Value]
TRUTHS = {"true": True, "false": False}
_SMALL = 2**62


@lru_cache(maxsize=8192)
def compiled(text: str) -> tuple[Code, int]:
    """A formula's code, and the steps that one run of it costs outside its loops."""
    tree, size = parse(text)
    return compile_tree(tree), size


@lru_cache(maxsize=4096)
def code_for(node: ast.expr) -> Code:
    """For a part of a formula that is worked out by itself."""
    return compile_tree(node)


def compile_tree(node: ast.expr) -> Code:
    match node:
        case ast.Constant():
            constant = cast(Value, node.value)  # `parse` lets no other through.
            return lambda env: constant
        case ast.Name(id=name) if name in TRUTHS:
            return lambda env: TRUTHS[name]
        case ast.Name(id=name):
            return lambda env: env.names[name] if name in env.names else env.scope.find(name, env.defining)
        case ast.Attribute(attr=name):
            return _member(compile_tree(node.value), name)
        case ast.Subscript():
            group, key = compile_tree(node.value), compile_tree(node.slice)
            return lambda env: look_up(group(env), key(env), env.run)
        case ast.IfExp():
            test, then, otherwise = map(compile_tree, (node.test, node.body, node.orelse))
            return lambda env: then(env) if test(env) else otherwise(env)
        case ast.List() | ast.Tuple():
            members = [compile_tree(member) for member in node.elts]
            return lambda env: _new_list([member(env) for member in members], env)
        case ast.Dict():
            pairs = [_pair(key, value) for key, value in zip(node.keys, node.values, strict=True) if key]
            return lambda env: _new_map([pair(env) for pair in pairs], env)
        case ast.ListComp() | ast.GeneratorExp():
            return _sieve(node) or _loop(node, node.generators, compile_tree(node.elt), _new_list)
        case ast.DictComp():
            return _loop(node, node.generators, _pair(node.key, node.value), _new_map)
    return _OPERATIONS[type(node)](node)


def _member(owner_code: Code, name: str) -> Code:
    def run(env: Bindings) -> Value:
        owner = owner_code(env)
        return (
            owner.member(name, env.run) if isinstance(owner, Composite) else member_of(owner, name, env.run)
        )

    return run


def _new_list(members: list[Value], env: Bindings) -> tuple[Value, ...]:
    env.run.spend(weight(members))
    return tuple(members)


def _new_map(pairs: list[Value], env: Bindings) -> Value:
    made = dict(cast("list[tuple[Key, Value]]", pairs))
    env.run.spend(weight((*made, *made.values())))
    return made


def _pair(key: ast.expr, value: ast.expr) -> Code:
    key_code, value_code = compile_tree(key), compile_tree(value)
    return lambda env: (as_key(key_code(env)), value_code(env))


def _loop(
    node: ast.expr,
    clauses: list[ast.comprehension],
    element: Code,
    gather: Callable[[list[Value], Bindings], Value],
) -> Code:
    cost = sum(isinstance(part, ast.expr) for part in ast.walk(node))
    levels = [
        (name_of(clause.target), compile_tree(clause.iter), [compile_tree(test) for test in clause.ifs])
        for clause in clauses
    ]

    def fill(found: list[Value], level: int, env: Bindings) -> None:
        name, source, tests = levels[level]
        members = as_list(source(env))
        env.run.spend(cost * len(members))
        inner = env.with_names({})
        for inner.names[name] in members:
            for test in tests:
                if not test(inner):
                    break
            else:
                if level + 1 < len(levels):
                    fill(found, level + 1, inner)
                else:
                    found.append(element(inner))

    def run(env: Bindings) -> Value:
        found: list[Value] = []
        fill(found, 0, env)
        return gather(found, env)

    return run


def _sieve(node: ast.ListComp | ast.GeneratorExp) -> Code | None:
    """`[x for x in a if x in b]` fills most lists of options, so it finds `b` once and not for each `x`."""
    match node.elt, node.generators:
        case ast.Name(id=name), [
            ast.comprehension(
                target=ast.Name(id=target),
                iter=source,
                ifs=[ast.Compare(ast.Name(id=tested), [ast.In() | ast.NotIn() as test], [within])],
            )
        ] if name == target == tested and name not in names_under(within):
            source_code, group_code = compile_tree(source), compile_tree(within)
        case _:
            return None
    wanted = isinstance(test, ast.In)

    def run(env: Bindings) -> tuple[Value, ...]:
        members = as_list(source_code(env))
        group = group_code(env) if members else ()
        env.run.spend(len(members))
        return _new_list([member for member in members if is_among(member, group, env.run) is wanted], env)

    return run


def _binary(node: ast.BinOp) -> Code:
    left_code, right_code = compile_tree(node.left), compile_tree(node.right)
    operation = ARITHMETIC[type(node.op)]
    stays_whole = isinstance(node.op, (ast.Add, ast.Sub, ast.Mult))

    def run(env: Bindings) -> Value:
        left, right = left_code(env), right_code(env)
        if stays_whole and type(left) is int and type(right) is int:
            result = operation(left, right)
            if -_SMALL < result < _SMALL:
                return result
        return calculate(operation, left, right, env.run)

    return run


def _unary(node: ast.UnaryOp) -> Code:
    operand = compile_tree(node.operand)
    if isinstance(node.op, ast.Not):
        return lambda env: not operand(env)
    sign = -1 if isinstance(node.op, ast.USub) else 1

    def run(env: Bindings) -> Value:
        value = operand(env)
        return value.scaled(sign) if type(value) is Dice else sign * as_number(value)

    return run


def _logic(node: ast.BoolOp) -> Code:
    operands = [compile_tree(operand) for operand in node.values]
    decisive = isinstance(node.op, ast.Or)

    def run(env: Bindings) -> Value:
        for operand in operands:
            result = operand(env)
            if bool(result) is decisive:
                break
        return result

    return run


def _comparison(node: ast.Compare) -> Code:
    first, *others = map(compile_tree, (node.left, *node.comparators))
    tests = [type(test) for test in node.ops]
    if len(tests) == 1:
        return _one_comparison(first, tests[0], others[0])

    def run(env: Bindings) -> bool:
        left = first(env)
        for test, operand in zip(tests, others, strict=True):
            right = operand(env)
            if not compare(test, left, right, env.run):
                return False
            left = right
        return True

    return run


def _one_comparison(left_code: Code, test: type, right_code: Code) -> Code:
    if test is ast.In or test is ast.NotIn:
        wanted = test is ast.In
        return lambda env: is_among(left_code(env), right_code(env), env.run) is wanted
    whole_test = WHOLE_TESTS.get(test)

    def run(env: Bindings) -> Value:
        left, right = left_code(env), right_code(env)
        if type(left) is int and type(right) is int and whole_test:
            return whole_test(left, right)
        return compare(test, left, right, env.run)

    return run


def _call(node: ast.Call) -> Code:
    name = name_of(node.func)
    by_position = [compile_tree(argument) for argument in node.args]
    by_name = {str(named.arg): compile_tree(named.value) for named in node.keywords}

    def run(env: Bindings) -> Value:
        given = []
        for argument in by_position:
            given.append(argument(env))
        return env.run.call(name, given, {key: code(env) for key, code in by_name.items()} if by_name else {})

    return run


_OPERATIONS: dict[type, Callable[[Any], Code]] = {
    ast.BinOp: _binary,
    ast.UnaryOp: _unary,
    ast.BoolOp: _logic,
    ast.Compare: _comparison,
    ast.Call: _call,
}
