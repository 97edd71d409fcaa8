"""Figures that look like typed copies of a rule's number, which a house rule would leave behind."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from rulecalc.checking.type_checker import TypeChecker
from rulecalc.errors import DataPath, RulesError
from rulecalc.model.game import Game
from rulecalc.model.named import Named, StatedNumber
from rulecalc.model.source import LINK, QUOTE, Link

_FORMULAS = frozenset({"is", "must", "when", "add", "count", "out_of"})
_BOUNDS = frozenset({"min", "max"})
_WORDS = frozenset({"summary", "text", "ruling", "else", "help", "say", "note"})
# Examples and `numbers` are meant to be typed, and cells have a check of their own.
_PASSED_OVER = frozenset({"examples", "numbers", "default", "readings"})
_ROUND_NUMBERS = frozenset({12, 15, 20, 24, 25, 30, 50, 60, 100, 1000})
_FIGURE = re.compile(r"(?<![\w.,:/–-])(?:\d{1,3}(?:,\d{3})+|\d{1,15})(?:\.\d{1,15})?(?![\w/–-]|[.,:]\d)")
_SIGN = re.compile(r"(?<!\w)-(?=\d)")
_NOT_PROSE = re.compile(r"`[^`]*`|\]\([^)]*\)|^\s*\d+[.)] |^\s*\|.*", re.MULTILINE)
_NOT_ARITHMETIC = re.compile(r"""'[^']*'|"[^"]*"|\w\[-?\d+\]|\bdice\([^()]*\)|\[[-\d.,\s]+\]""")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n\s*\n|\n\s*[-*] ")
_COUNTS_SOMETHING_ELSE = re.compile(r"\b(page|pages|p\.|chapter|table|step|section|figure|version)\s*$", re.I)


class _Stated(NamedTuple):
    number: StatedNumber
    owner: Named


class _Text(NamedTuple):
    text: str
    path: DataPath
    rules: frozenset[str]
    """What the part that holds it gives as its `rule`, or stands `beside`."""
    label: str


def warn_of_typed_copies(checker: TypeChecker) -> None:
    game = checker.game
    by_value: defaultdict[Fraction, list[_Stated]] = defaultdict(list)
    for number, owner in game.stated_numbers():
        # So many things are 0 or 1 that a match says nothing.
        if number.value not in (-1, 0, 1):
            by_value[abs(Fraction(number.value))].append(_Stated(number, owner))
    for found in _texts(game.data, (), frozenset()) if by_value else ():
        is_formula = found.path[-1] not in _WORDS
        for passage, figure in _in_formula(found.text) if is_formula else _in_words(found.text):
            value = Fraction(figure.replace(",", ""))
            for stated in by_value.get(value, ()):
                if _is_likely(game, found, passage, stated, len(by_value[value]) == 1):
                    checker.warn(found.path, _advice(figure, stated, is_formula), figure)
                    break


def _advice(figure: str, stated: _Stated, is_formula: bool) -> str:
    name = stated.number.id
    said = f"{figure} looks like a typed copy of '{name}' from '{stated.owner.name}', and would not follow it"
    if is_formula:
        return f"{said}; write {name}, or state a number of its own if it is another {figure}"
    return f"{said}; write {{{{ {name} }}}}, or {{{{ {figure.replace(',', '')} }}}} if it is another {figure}"


def _texts(data: object, path: DataPath, rules: frozenset[str]) -> Iterator[_Text]:
    if isinstance(data, list):
        for at, member in enumerate(data):
            yield from _texts(member, (*path, at), rules)
    elif isinstance(data, dict) and (path[:1], len(path)) != (("tables",), 3):
        cited = [data.get("rule"), *(beside if isinstance(beside := data.get("beside"), list) else ())]
        own = frozenset(link for link in cited if isinstance(link, str))
        label = f"{data.get('label', '')} {data.get('name', '')} {path[-1] if path else ''}"
        for key, member in data.items():
            if isinstance(member, dict | list):
                if key not in _PASSED_OVER:
                    yield from _texts(member, (*path, key), own or rules)
            elif key in _BOUNDS and own:
                yield _Text(str(member), (*path, key), own, "")
            elif key in _WORDS or (key in _FORMULAS and path[:1] != ("collections",)) or key == "add":
                yield _Text(str(member), (*path, key), own or rules, label)
            elif path and path[-1] in ("values", "outcomes"):
                yield _Text(str(member), (*path, key, "is"), rules, key)


def _in_formula(text: str) -> Iterator[tuple[str, str]]:
    for figure in _FIGURE.findall(re.sub("[-/,:]", " ", _NOT_ARITHMETIC.sub(" ", text))):
        yield text, figure


def _in_words(text: str) -> Iterator[tuple[str, str]]:
    """Each figure that is typed, with its sentence."""
    for sentence in _SENTENCE_END.split(_NOT_PROSE.sub(" ", text)) if re.search(r"\d", text) else ():
        plain = _SIGN.sub(" ", LINK.sub(lambda link: link["words"] or " ", QUOTE.sub(" ", sentence)))
        for found in _FIGURE.finditer(plain):
            if not _COUNTS_SOMETHING_ELSE.search(plain, 0, found.start()):
                yield sentence, found[0]


def _is_likely(game: Game, found: _Text, passage: str, stated: _Stated, is_only: bool) -> bool:
    """The commoner the figure, the more must tie its place to the rule."""
    number, owner = stated
    size = abs(Fraction(number.value))
    is_telling = size % 1 != 0 or (size > 10 and size not in _ROUND_NUMBERS)
    # Whoever names the number here knows of it, and means something else by the figure.
    if not is_telling and re.search(rf"\b{number.id}\b", passage):
        return False
    is_formula = found.path[-1] not in _WORDS
    if found.path[: len(owner.path)] == owner.path:
        return True
    if _mentions(f"{found.label} {passage}" if is_formula else QUOTE.sub(" ", passage), number):
        return True
    if size != 2 and owner in _things(game, [link["target"] for link in LINK.finditer(passage)]):
        return True
    if size != 2 and (is_telling or not _is_prose(found)) and owner in _things(game, list(found.rules)):
        return True
    return is_telling and is_only and not _is_prose(found) and found.path[-1] not in _BOUNDS


def _is_prose(found: _Text) -> bool:
    return found.path[-1] in ("summary", "text", "ruling")


def _mentions(text: str, number: StatedNumber) -> bool:
    words = set(re.findall(r"[^\W_]+", text.lower()))
    wanted = number.id.split("_")
    return len(wanted) > 1 and words.issuperset(wanted)


def _things(game: Game, links: Sequence[str]) -> Iterator[Named]:
    for link in links:
        with suppress(RulesError):
            yield game.find(Link(link, ()))
