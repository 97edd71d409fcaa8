"""A formula's operators and functions in words. What its names read as is left to a subclass."""

import ast
from itertools import groupby
from typing import cast

from rulecalc.language import kinds
from rulecalc.language.display import MINUS
from rulecalc.language.functions import FUNCTIONS, Function
from rulecalc.language.syntax import name_of
from rulecalc.language.values import Composite, Value
from rulecalc.language.wording import Bracketed, Members, Term, Words, span_words
from rulecalc.working.operators import ARITHMETIC, COMPARISONS, in_logic, opposite
from rulecalc.working.phrases import (
    COMPARISON,
    FIGURE,
    LOGIC,
    LOOSE,
    POWER,
    PRODUCT,
    SUM,
    Phrase,
    Piece,
    Precedence,
    bracketed,
    figure_precedence,
    figure_text,
    listed,
    placed,
    words,
)

UNKNOWN = Composite()
"""The value of a part that has no figure."""
LOOPS = (ast.ListComp, ast.GeneratorExp, ast.DictComp)


class Phraser:
    """A part reads by its place: as any `phrase`, as a `number`, as `members` or as a `condition`."""

    looping: frozenset[str] = frozenset()
    """The variables of the loops round the part in hand. They hide whatever else has their names."""

    def reference(self, node: ast.expr) -> Phrase | None:
        """Words for a name, a field, a look-up or a call of the game's own formula; else `None`."""
        raise NotImplementedError

    def built_in(self, node: ast.expr) -> Function | None:
        raise NotImplementedError

    def value(self, node: ast.expr) -> Value:
        return cast(Value, node.value) if isinstance(node, ast.Constant) else UNKNOWN

    def simplified(self, node: ast.expr) -> ast.expr:
        """The part that stands for the whole: here, what a function only formats."""
        while isinstance(node, ast.Call) and (function := self.built_in(node)) and not function.wording:
            node = node.args[0]
        return node

    def is_test(self, node: ast.expr) -> bool:
        if isinstance(node, ast.BoolOp):
            return all(map(self.is_test, node.values))
        if function := self.built_in(node):
            return bool(function.denial)
        return isinstance(node, ast.Compare) or isinstance(getattr(node, "op", None), ast.Not)

    def is_list(self, node: ast.expr) -> bool:
        while isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
            if self.is_list(node.right):
                return True
            node = node.left
        if isinstance(self.value(node), tuple):
            return True
        if isinstance(node, ast.Call) and (function := self.built_in(node)):
            return function.kind(*[kinds.UNKNOWN] * len(node.args)).tag == "list"
        return isinstance(node, (ast.List, ast.Tuple, ast.ListComp, ast.GeneratorExp))

    def phrase(self, node: ast.expr, needed: Precedence = LOOSE) -> Phrase:
        node = self.simplified(node)
        if self.is_test(node):
            return self.condition(node, needed)
        if (named := self.reference(node)) is not None:
            return placed(named, figure_precedence(self.value(node)), needed)
        return placed(*self._compound(node), needed)

    def number(self, node: ast.expr, needed: Precedence = LOOSE) -> Phrase:
        if self.is_test(test := self.simplified(node)):
            return placed(
                [Piece("1 if "), *self.condition(test, LOGIC), Piece(", otherwise 0")], LOOSE, needed
            )
        return self.phrase(node, needed)

    def members(self, node: ast.expr, needed: Precedence = SUM) -> Phrase:
        """Lists joined with `+` read as one list, as far as their members are known."""
        parts: list[Phrase] = []
        spread = [(part, self.spread(part)) for part in self._joined(node)]
        for is_known, group in groupby(spread, lambda pair: pair[1] is not None):
            if is_known:
                known = [member for _, members in group for member in members or ()]
                parts.append(bracketed(listed(known) or words("none")))
            else:
                parts += [self.phrase(part, SUM) for part, _ in group]
        return placed(listed(parts, " together with "), SUM if parts[1:] else FIGURE, needed)

    def _joined(self, node: ast.expr) -> list[ast.expr]:
        match node := self.simplified(node):
            case ast.BinOp(left, ast.Add(), right):
                return self._joined(left) + self._joined(right)
        return [node]

    def spread(self, node: ast.expr) -> list[Phrase] | None:
        """Each member, if the list is written out."""
        return (
            [self.phrase(part, SUM) for part in node.elts]
            if isinstance(node, (ast.List, ast.Tuple))
            else None
        )

    def condition(self, node: ast.expr, needed: Precedence = LOOSE) -> Phrase:
        """A part of which it only matters whether it holds."""
        match node := self.simplified(node):
            case ast.Compare():
                return placed(self.comparison(node), COMPARISON, needed)
            case ast.UnaryOp(ast.Not(), ast.Compare(ops=[_]) as denied):
                return placed(self.comparison(opposite(denied)), COMPARISON, needed)
            case ast.UnaryOp(ast.Not(), denied):
                return placed([Piece("not "), *self.condition(denied, FIGURE)], COMPARISON, needed)
            case ast.BoolOp():
                return placed(
                    in_logic(node, [self.condition(part, COMPARISON) for part in node.values]), LOGIC, needed
                )
            case ast.Call() if self.is_test(node):
                return placed(self.call_in_words(node), COMPARISON, needed)
        return self.phrase(node, needed)

    def comparison(self, node: ast.Compare) -> Phrase:
        phrase = self.phrase(node.left, SUM)
        for at, (test, other) in enumerate(zip(node.ops, node.comparators, strict=True)):
            phrase = [*phrase, Piece(f"{', which' * bool(at)} {COMPARISONS[type(test)]}")]
            if not isinstance(test, (ast.Is, ast.IsNot)):
                is_among = isinstance(test, (ast.In, ast.NotIn))
                phrase += [Piece(" "), *(self.members(other) if is_among else self.phrase(other, SUM))]
        return phrase

    def _compound(self, node: ast.expr) -> tuple[Phrase, Precedence]:
        match node:
            case ast.Constant():
                return words(figure_text(self.value(node))), figure_precedence(self.value(node))
            case ast.List() | ast.Tuple():
                return self.members(node), FIGURE
            case ast.BinOp() if self.is_list(node):
                return self.members(node), SUM
            case ast.BinOp():
                pattern, own, left, right = ARITHMETIC[type(node.op)]
                before, between, after = map(Piece, pattern.split("{}"))
                return [
                    before,
                    *self.number(node.left, left),
                    between,
                    *self.number(node.right, right),
                    after,
                ], own
            case ast.UnaryOp():
                sign = MINUS if isinstance(node.op, ast.USub) else "+"
                return [Piece(sign), *self.number(node.operand, FIGURE)], POWER
            case ast.BoolOp():
                return in_logic(node, [self.phrase(part, COMPARISON) for part in node.values]), LOGIC
            case ast.IfExp():
                then, test = self.phrase(node.body, SUM), self.condition(node.test, LOGIC)
                otherwise = self.phrase(node.orelse, LOOSE if isinstance(node.orelse, ast.IfExp) else SUM)
                return [*then, Piece(" if "), *test, Piece(", otherwise "), *otherwise], LOOSE
            case ast.Call():
                return self.call_in_words(node), LOOSE
            case ast.Dict():
                pairs = [(key, value) for key, value in zip(node.keys, node.values, strict=True) if key]
                entries = (
                    [*self.phrase(key, SUM), Piece(": "), *self.phrase(value, SUM)] for key, value in pairs
                )
                return listed(entries) or words("none"), LOOSE
        assert isinstance(node, LOOPS)
        return self._loop(node.value if isinstance(node, ast.DictComp) else node.elt, node.generators), LOOSE

    def _loop(self, element: ast.expr, clauses: list[ast.comprehension]) -> Phrase:
        outer, each = self.looping, []
        for clause in clauses:
            source = self.among(clause.iter)
            self.looping |= {name_of(clause.target)}
            tests = [[Piece(" where "), *self.condition(test, LOGIC)] for test in clause.ifs]
            each.append([Piece("each "), *self.phrase(clause.target), *source, *listed(tests, " and")])
        only_filters = isinstance(element, ast.Name) and [element.id] == [name_of(c.target) for c in clauses]
        phrase = listed(each if only_filters else [self.phrase(element, SUM), *each], " for ")
        self.looping = outer
        return phrase

    def among(self, source: ast.expr) -> Phrase:
        """What follows “for each level”."""
        if isinstance(source, ast.Call) and self.built_in(source) is FUNCTIONS["range"]:
            return [Piece(" "), *self.filled(span_words(*source.args))]
        return [Piece(" of "), *self.members(source)]

    def call_in_words(self, node: ast.Call) -> Phrase:
        wording = FUNCTIONS[name_of(node.func)].wording
        return self.filled(wording(*node.args) if wording else node.args[:1])

    def filled(self, wording: Words) -> Phrase:
        phrase: Phrase = []
        for part in wording:
            match part:
                case str():
                    phrase += words(part)
                case Members(node):
                    phrase += self.members(node)
                case Term(node):
                    phrase += self.number(node, PRODUCT)
                case Bracketed(node):
                    phrase += self.number(node, FIGURE)
                case _:
                    phrase += self.number(part, SUM)
        return phrase
