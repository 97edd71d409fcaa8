"""A formula's operators and functions in words. What its names read as is left to a subclass."""

import ast
from collections.abc import Iterable
from typing import NamedTuple

from rulecalc.language.display import MINUS, show
from rulecalc.language.syntax import name_of
from rulecalc.model.named import Named


class Piece(NamedTuple):
    text: str
    target: Named | None = None


Phrase = list[Piece]

# Each operator's words, and how tightly it binds.
_OPERATORS: dict[type, tuple[str, int]] = {
    ast.Or: ("or", 1),
    ast.And: ("and", 2),
    ast.Eq: ("is", 3),
    ast.Is: ("is", 3),
    ast.NotEq: ("is not", 3),
    ast.IsNot: ("is not", 3),
    ast.Lt: ("is below", 3),
    ast.LtE: ("is at most", 3),
    ast.Gt: ("is above", 3),
    ast.GtE: ("is at least", 3),
    ast.In: ("is among", 3),
    ast.NotIn: ("is not among", 3),
    ast.Add: ("+", 4),
    ast.Sub: (MINUS, 4),
    ast.Mult: ("×", 5),
    ast.Div: ("÷", 5),
    ast.FloorDiv: ("÷", 0),
    ast.Mod: ("÷", 0),
    ast.Pow: ("to the power", 6),
}
_AFTER_DIVISION = {ast.FloorDiv: ", rounded down", ast.Mod: ", keeping the remainder"}
_AROUND = {
    "floor": ("", ", rounded down"),
    "ceil": ("", ", rounded up"),
    "round": ("", ", rounded"),
    "abs": ("", ", without its sign"),
    "min": ("the lowest of ", ""),
    "max": ("the highest of ", ""),
    "sum": ("the total of ", ""),
    "total": ("the total of ", ""),
    "len": ("the number of ", ""),
    "any": ("any of ", ""),
    "all": ("all of ", ""),
}
_LOOSE, _TIGHT = 0, 7


def words(text: str) -> Phrase:
    return [Piece(text)]


def plain_text(phrase: Phrase) -> str:
    return "".join(piece.text for piece in phrase)


def listed(phrases: Iterable[Phrase], last: str = ", ") -> Phrase:
    members, joined = list(phrases), []
    for at, phrase in enumerate(members):
        joined += [Piece("" if at == 0 else last if at == len(members) - 1 else ", "), *phrase]
    return joined


class Phraser:
    def reference(self, node: ast.expr) -> Phrase | None:
        """Words for a name, a field, a look-up, a list or a call of the game's own formula; else `None`."""
        raise NotImplementedError

    def simplified(self, node: ast.expr) -> ast.expr:
        return node

    def phrase(self, node: ast.expr, binding: int = _LOOSE) -> Phrase:
        node = self.simplified(node)
        if (named := self.reference(node)) is not None:
            return named
        phrase, tightness = self._compound(node)
        return phrase if tightness >= binding else [Piece("("), *phrase, Piece(")")]

    def _compound(self, node: ast.expr) -> tuple[Phrase, int]:
        match node:
            case ast.Constant(value=value):
                return words(show(value)), _TIGHT
            case ast.BinOp():
                sign, tightness = _OPERATORS[type(node.op)]
                inner = tightness or _OPERATORS[ast.Div][1]
                left = self.phrase(node.left, inner + isinstance(node.op, ast.Pow))
                right = self.phrase(node.right, inner + (not isinstance(node.op, ast.Add)))
                return [
                    *left,
                    Piece(f" {sign} "),
                    *right,
                    Piece(_AFTER_DIVISION.get(type(node.op), "")),
                ], tightness
            case ast.UnaryOp():
                sign = {ast.Not: "not ", ast.USub: MINUS, ast.UAdd: "+"}[type(node.op)]
                return [Piece(sign), *self.phrase(node.operand, _TIGHT)], _OPERATORS[ast.Pow][1]
            case ast.BoolOp():
                sign, tightness = _OPERATORS[type(node.op)]
                return listed(
                    (self.phrase(part, tightness + 1) for part in node.values), f" {sign} "
                ), tightness
            case ast.Compare():
                phrase = self.phrase(node.left, 4)
                for at, (comparison, other) in enumerate(zip(node.ops, node.comparators, strict=True)):
                    phrase += [
                        Piece(f"{', which' * bool(at)} {_OPERATORS[type(comparison)][0]} "),
                        *self.phrase(other, 4),
                    ]
                return phrase, 3
            case ast.IfExp():
                then, test, otherwise = (
                    self.phrase(node.body, 1),
                    self.phrase(node.test),
                    self.phrase(node.orelse),
                )
                return [*then, Piece(" if "), *test, Piece(", otherwise "), *otherwise], _LOOSE
            case ast.Call():
                return self._call(node)
            case ast.List() | ast.Tuple():
                return listed((self.phrase(member, 1) for member in node.elts), " and ") or words("none"), 1
            case ast.Dict():
                pairs = zip(node.keys, node.values, strict=True)
                return listed(
                    [*self.phrase(key), Piece(": "), *self.phrase(value, 1)] for key, value in pairs if key
                ), 0
        assert isinstance(node, ast.ListComp | ast.GeneratorExp | ast.DictComp)
        phrase = self.phrase(node.value if isinstance(node, ast.DictComp) else node.elt, 1)
        for clause in node.generators:
            phrase += [
                Piece(" for each "),
                *self.phrase(clause.target),
                Piece(" of "),
                *self.phrase(clause.iter, 1),
            ]
            for condition in clause.ifs:
                phrase += [Piece(" where "), *self.phrase(condition, 1)]
        return phrase, _LOOSE

    def _call(self, node: ast.Call) -> tuple[Phrase, int]:
        name = name_of(node.func)
        if name == "range":
            start = self.phrase(node.args[0], 1) if len(node.args) > 1 else words("0")
            return [
                Piece("the numbers from "),
                *start,
                Piece(" to just below "),
                *self.phrase(node.args[-1], 1),
            ], 0
        if name not in _AROUND:  # It only orders or formats its first value.
            return self.phrase(node.args[0], _TIGHT), _TIGHT
        before, after = _AROUND[name]
        given = listed((self.phrase(argument, 1) for argument in node.args), " and ")
        return [Piece(before), *given, Piece(after)], _LOOSE
