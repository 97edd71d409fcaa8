"""From a formula's text to a tree that holds only what the language allows."""

import ast
import keyword
import re
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from rulecalc import limits
from rulecalc.errors import RulesError
from rulecalc.model.named import exact
from rulecalc.model.source import QUOTE

_ALLOWED = frozenset(
    {ast.Constant, ast.Name, ast.Load, ast.Store, ast.List, ast.Tuple, ast.Dict, ast.Attribute, ast.Subscript}
    | {ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow}
    | {ast.UnaryOp, ast.UAdd, ast.USub, ast.Not, ast.BoolOp, ast.And, ast.Or, ast.IfExp}
    | {ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn, ast.Is, ast.IsNot}
    | {ast.Call, ast.keyword, ast.ListComp, ast.GeneratorExp, ast.DictComp, ast.comprehension}
)
_OUR_KEYWORDS = {"and", "or", "not", "in", "is", "if", "else", "for", "None", "True", "False"}
_STRING = re.compile(r"""'[^']*'|"[^"]*\"""")
_LEADING_ZEROS = re.compile(r"""('[^']*'|"[^"]*")|(?<![\w.])0+(?=[1-9])""")
_LOOP = re.compile(r"\s*(\w+)\s+in\s+(.+)", re.DOTALL)

# Habits from the printed page and from other languages, each with what to write instead.
_SLIPS = [
    (r"[×⨯·]|(?<=[\w)] )x(?= [\d(])|(?<=\d )x(?= \w)|(?<=\b\d)x(?=\w)", "write * to multiply, not '{0}'"),
    (r"^=", "leave out the '{0}' at the start"),
    (r"^[iI][fF]\b|\bIF(?= ?\()|\bthen\b", "write a choice as: 3 if fast else 2"),
    (r"÷", "write / to divide, not '{0}'"),
    (r"[−–—]", "write a plain hyphen (-) for minus, not '{0}'"),
    (r"[≥≤≠]|=>|=<|<>", "write >=, <= or != to compare, not '{0}'"),
    (r"[½¼¾⅓]", "write a fraction as a division, such as 1 / 2, not '{0}'"),
    (r"[‘’“”]", "write straight quotes (') round text, not '{0}'"),
    (r"\^", "write ** for a power, not '{0}'"),
    (r"&&?|\|\|?|!(?!=)", "write and, or or not, instead of '{0}'"),
    (
        r"(?<![\w.])[\d.]+(?:%| %(?=\s*(?:[-+*/),]|$)))",
        "write '{0}' as a plain number, without the % sign",
    ),
    (
        r"(?<![\w.])\d{1,3}(?:,\d{3})+\b",
        "write '{0}' without the comma; between two numbers, add a space",
    ),
    (
        r"\b\d+[dD](?:\d+|[fF]\b|%)",
        "'{0}' is dice; give them a name under a roll's 'dice' and use that, or write dice('{0}')",
    ),
    (r"\b\d+(?:\.\d*)?[eE][-+]?\d+", "write '{0}' out in full"),
    (r"\b\d+_[\w.]*|\b0[bBoOX]\w+", "write '{0}' with digits alone"),
    (
        r"(?<![\w.])\d[\d.]*(?=[(]|(?!(?:if|else|and|or|in|is|not|for)\b)[^\W\d_])",
        "write * after '{0}' to multiply",
    ),
    (r"'' ?''", "put a comma between two texts"),
    (r"#", "a formula cannot hold '{0}'; put comments on a line of their own"),
    (r"\{\{", "this is already a formula, so leave out '{0}' and its partner"),
]
# Python's own parser would let some of those through. Each such formula has one of these marks.
_SUSPECT = re.compile(r"[^ -~]|#|\{\{|'' ?''|\b(?:I[fF]|iF|then)\b|[\d.] ?%|\d,\d|\d\.*[a-zA-Z_]")


class Parsed(NamedTuple):
    tree: ast.expr
    size: int


@lru_cache(maxsize=8192)
def parse(text: str) -> Parsed:
    if len(text) > limits.FORMULA_LENGTH:
        raise RulesError(
            f"this formula has {len(text):,} characters, and the limit is {limits.FORMULA_LENGTH};"
            " split it into several values"
        )
    source = " ".join(text.split())
    if not source:
        raise RulesError("this formula is empty")
    code = _STRING.sub("''", source)
    if _SUSPECT.search(code):
        _refuse_slips(code)
    try:
        return _parsed(source, code)
    except RulesError:
        _refuse_slips(code)
        raise


def _refuse_slips(code: str) -> None:
    for pattern, advice in _SLIPS:
        if slip := re.search(pattern, code):
            raise RulesError(advice.format(slip[0]), near=slip[0])


def _parsed(source: str, code: str) -> Parsed:
    if "\\" in source or re.search(r"\b\d+(?:if|else|and|or|in|is|not|for)", code):
        raise _unreadable(source, code)  # Python would only warn about these.
    _check_depth(code)
    source = _LEADING_ZEROS.sub(lambda found: found[1] or "", source)
    try:
        tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise _unreadable(source, code) from None
    if isinstance(tree, ast.Tuple) and not source.startswith("("):
        raise RulesError("a formula gives one value; put [ ] round a list, and use a point in 1.5", near=",")
    return Parsed(tree, _vet(tree, source))


def _check_depth(code: str) -> None:
    """Before parsing, since each bracket and each sign is many levels of the parser's own stack."""
    depths = accumulate((mark in "([{") - (mark in ")]}") for mark in code)
    if max(depths) > limits.FORMULA_DEPTH or re.search(rf"(?:[-+~] ?){{{limits.FORMULA_DEPTH + 1}}}", code):
        raise RulesError(f"this formula nests more than {limits.FORMULA_DEPTH} deep; split it up")


def _unreadable(source: str, code: str) -> RulesError:
    for word in re.findall(r"\w+", code):
        if keyword.iskeyword(word) and word not in _OUR_KEYWORDS:
            return RulesError(
                f"'{word}' is a reserved word in formulas; give the thing another id", near=word
            )
    if re.search(r"(?<![=<>!])=(?!=)", code):
        return RulesError("write == to compare two things, not '='", near="=")
    for opening, closing in ("()", "[]", "{}"):
        if code.count(opening) != code.count(closing):
            return RulesError(f"the brackets do not match: each '{opening}' needs one '{closing}'")
    if re.search(r"\bif\b", code) and not re.search(r"\b(?:else|for)\b", code):
        return RulesError("an 'if' needs an 'else', as in: 3 if fast else 2", near="if")
    return RulesError(f"cannot read '{source[:80]}' as a formula; look for a missing operator or quote")


def _vet(node: ast.AST, source: str) -> int:
    """Refuse what the language lacks, make decimals exact, and count the nodes."""
    if type(node) not in _ALLOWED or _misused(node):
        part = ast.get_source_segment(source, node) or source
        raise RulesError(f"'{part[:80]}' is not something that a formula can do", near=part)
    if isinstance(node, ast.Constant) and isinstance(node.value, float):
        decimal: Any = exact(ast.get_source_segment(source, node) or "")
        node.value = decimal
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, Fraction)):
        bounded(node.value)
    size = int(isinstance(node, ast.expr))
    for child in ast.iter_child_nodes(node):  # Not through sum(), which would use the browser's own stack.
        size += _vet(child, source)
    return size


def _misused(node: ast.AST) -> bool:
    match node:
        case ast.Constant(value=value):
            return not isinstance(value, int | float | str | None)
        case ast.Call():
            names = {named.arg for named in node.keywords}
            return not isinstance(node.func, ast.Name) or None in names or len(names) < len(node.keywords)
        case ast.Dict():
            return None in node.keys
        case ast.comprehension():
            return bool(node.is_async) or not isinstance(node.target, ast.Name)
        case ast.Compare():
            return any(
                isinstance(test, (ast.Is, ast.IsNot)) and getattr(other, "value", 0) is not None
                for test, other in zip(node.ops, node.comparators, strict=True)
            )
    return False


_TOO_BIG = 10**limits.NUMBER_DIGITS


def bounded(number: int | Fraction) -> int | Fraction:
    """The number, as an `int` if it is whole, provided that it is within the limit."""
    if abs(number.numerator) >= _TOO_BIG or number.denominator >= _TOO_BIG:
        raise RulesError(f"a number here has more than {limits.NUMBER_DIGITS} digits")
    return number.numerator if number.denominator == 1 else number


@lru_cache(maxsize=1024)
def split_loop(text: str) -> tuple[str, str]:
    """The variable and the formula of a `for`."""
    if not (found := _LOOP.fullmatch(text)):
        raise RulesError("'for' needs a name, 'in' and a list, as in: s in skills")
    return found[1], found[2]


@lru_cache(maxsize=4096)
def split_wording(text: str) -> tuple[str, ...]:
    """Plain text and quoted formulas by turns, beginning and ending with text."""
    pieces = tuple(QUOTE.split(text))
    for plain in pieces[::2]:
        if "{{" in plain:
            raise RulesError("'{{' has no '}}' after it on the same line", near="{{")
        if "}}" in plain:
            raise RulesError("'}}' has no '{{' before it on the same line", near=ending(plain, "}}"))
    return pieces


def ending(text: str, closing: str) -> str:
    """The first `closing` with the words before it, since it alone may stand in many places."""
    found = re.search(rf"(?:\w{{1,20}} )?\S{{0,40}} ?{re.escape(closing)}", text)
    return found[0] if found else closing


@lru_cache(maxsize=1024)
def names_under(tree: ast.expr) -> frozenset[str]:
    return frozenset(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))


def name_of(node: ast.expr) -> str:
    """The name of a called function or a loop's variable; `parse` lets nothing else stand there."""
    assert isinstance(node, ast.Name)
    return node.id
