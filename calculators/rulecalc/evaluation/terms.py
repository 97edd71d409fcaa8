"""The figures with which a check fails. A waiver covers those, and no others."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from rulecalc.errors import RulesError
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Env
from rulecalc.language.compiler import Code, code_for
from rulecalc.language.syntax import parse, split_wording
from rulecalc.language.values import Item
from rulecalc.model.parts import Check


def terms_of(check: Check, env: Env) -> str:
    """The numbers and entries that the check compares or that its message quotes, in one text."""
    found = []
    for code in _codes(check.must.text, check.message.text):
        try:
            value = env.run.provenance.apart(code, env)[0]
        except (Pending, RulesError):
            continue
        if isinstance(value, (int, Item, Fraction)):
            found.append(str(value))
    return " ".join(found)


@lru_cache(maxsize=512)
def _codes(must: str, message: str) -> list[Code]:
    nodes = list(_compared(parse(must).tree))
    with suppress(RulesError):  # Saying the message reports what is wrong with it.
        nodes += [parse(text).tree for text in split_wording(message)[1::2]]
    return [code_for(node) for node in nodes]


def _compared(node: ast.expr) -> Iterator[ast.expr]:
    match node:
        case ast.Compare(left, _, others):
            yield from (left, *others)
        case ast.BoolOp(_, parts):
            yield from (inner for part in parts for inner in _compared(part))
        case ast.UnaryOp(ast.Not(), part):
            yield from _compared(part)
