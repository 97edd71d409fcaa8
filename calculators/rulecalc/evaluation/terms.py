"""The figures with which a check fails. A waiver covers those, and no others."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from rulecalc.errors import RulesError
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Env
from rulecalc.language.compiler import code_for
from rulecalc.language.syntax import parse, split_wording
from rulecalc.language.values import Item
from rulecalc.model.parts import Check


def terms_of(check: Check, env: Env) -> str:
    """The numbers and entries that the check compares or that its message quotes, in one text."""
    nodes, found = list(_compared(parse(check.must.text).tree)), []
    with suppress(RulesError):  # Saying the message reports what is wrong with it.
        nodes += [parse(text).tree for text in split_wording(check.message.text)[1::2]]
    for node in nodes:
        with suppress(Pending, RulesError):
            value = env.run.provenance.apart(code_for(node), env)[0]
            found += [str(value)] * isinstance(value, int | Fraction | Item)
    return " ".join(found)


def _compared(node: ast.expr) -> Iterator[ast.expr]:
    match node:
        case ast.Compare(left, _, others):
            yield from (left, *others)
        case ast.BoolOp(_, parts):
            yield from (inner for part in parts for inner in _compared(part))
        case ast.UnaryOp(ast.Not(), part):
            yield from _compared(part)
