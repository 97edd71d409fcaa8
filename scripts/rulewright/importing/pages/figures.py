"""The labelled figures and named dice in a block of Markdown, and where each stands."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

NUMBER = r"[-+−–]?\d+(?:[.,/]\d+)*"
_DICE = r"\d{0,3}[^\W\d_]\d{1,3}(?: ?[-+−–] ?(?:\d{0,3}[^\W\d_])?\d{1,3})*"
_WORDS = r"[^\W\d_][\w'’./-]{0,24}(?: [^\W\d_][\w'’./-]{0,24}){0,2}"
# A label alone on its line has its value on the next.
_LINE = re.compile(r"(?:\*\*[^*\n]+\*\*:?\\?\n(?!\*\*))?.+")
_SPACES = str.maketrans("\xa0\u202f\u2009\u3000（）", "    ()")
_MARGIN = re.compile(r"[\s>]*(?:[-*+] +)?")
_BOLD_LABEL = re.compile(
    rf"(?:^|(?<=[\s,;|]))(?P<mark>\*\*|__)(?P<label>{_WORDS}) ?[:：]?(?P=mark) ?[:：]{{0,2}}(?:\\?\n)? *"
)
_PLAIN_LABEL = re.compile(rf"(?:^|(?<=[,;|] ))[*_]?(?P<label>{_WORDS})[*_]? ?[:：]{{1,2}}[*_]? *(?!//)")
_PIECE = re.compile(r"(?:\([^()]*\)|\[[^][]*\]|(?<=\d),(?=\d)|[^,;|·•、，])+")
_NUMBER_FIRST = re.compile(
    rf"[*_]*(?P<value>{NUMBER})[*_]* ?[*_]*(?P<label>[^\W\d_]+(?: [^\W\d_]+)?)[*_]*(?: \([^()]*\))?\.?"
)
_LABEL_FIRST = re.compile(
    rf"[*_]*(?P<label>{_WORDS})[*_]* [*_]*(?P<value>(?:{_DICE}|{NUMBER})(?![^\W\d]{{3}}).*?)[*_]*\.?"
)
_PAIR = re.compile(rf"(?P<label>[^\W\d_]{{1,12}}) (?P<value>{NUMBER})(?: \([^()]*\))?(?: +|$)")
_IN_BRACKETS = re.compile(rf"\((?P<dice>{_DICE})(?!\w)[,; ]*(?P<notes>[^()]*)\)")
_NAME_BEFORE = re.compile(r"(?<![^\W_])((?:[^\W\d_][\w'’-]* ){0,3}[^\W\d_][\w'’-]*)[*_]*(?: [-+]\d+)? ?$")
_LED_BY_NAME = re.compile(
    rf"[\s>-]*[*_]{{2,3}}(?P<name>[^*_]{{1,40}}?)[.:]?[*_]{{2,3}}[^\n]*?\d+ \((?P<dice>{_DICE})\)"
)
_BESIDE_NAME = re.compile(
    rf"\s*(?:(?P<first>{_DICE}) [*_]*(?P<after>{_WORDS})"
    rf"|[*_]*(?P<before>{_WORDS})[*_]* (?P<last>{_DICE}))[*_.\s]*"
)
_SUBTITLE = re.compile(r"([*_])(?P<words>[^\W_][^*_\n[\]\\]{2,100})\1(?:\\?\n|$)")
_RULER = re.compile(r"[\s|:-]+")


class Figure(NamedTuple):
    label: str
    value: str
    start: int
    """Of the value, in the text."""


class NamedDice(NamedTuple):
    name: str
    dice: str
    start: int
    notes: str = ""


def figures_in(text: str) -> list[Figure]:
    text = text.translate(_SPACES)
    if text.startswith("|"):
        return [*_in_table(text)]
    found = []
    for line in _LINE.finditer(text):
        margin = _MARGIN.match(line[0])
        skipped = margin.end() if margin else 0
        words = line[0][skipped:].rstrip("\\ ")
        if len(words) < 1000:
            figures = _labelled(words, _BOLD_LABEL) or _in_pieces(words) or _labelled(words, _PLAIN_LABEL)
            found += [it._replace(start=it.start + line.start() + skipped) for it in figures]
    return found


def _labelled(line: str, pattern: re.Pattern[str]) -> list[Figure]:
    """`**Armor** 15, **Speed** 30 ft.`, or `Armor: 15`."""
    labels = [*pattern.finditer(line)]
    if not labels or labels[0].start():
        return []
    ends = [*(it.start() for it in labels[1:]), len(line)]
    values = [line[label.end() : end].rstrip(" ,;|·•") for label, end in zip(labels, ends, strict=True)]
    return [
        Figure(it["label"].rstrip("."), value, it.end())
        for it, value in zip(labels, values, strict=True)
        if value
    ]


def _in_pieces(line: str) -> list[Figure]:
    """`6 HP, 1 Armor`, `STR 12; DEX 9` or `STR 12 DEX 9`."""
    found, pieces = [], [*_PIECE.finditer(line)]
    for piece in pieces:
        words = piece[0].strip()
        start = piece.start() + piece[0].index(words)
        pairs = [*_PAIR.finditer(words)]
        # Words may follow a run of figures whose labels have capitals.
        run = [
            *takewhile(
                lambda it: it[1].start() == it[0] and it[1]["label"][0].isupper(),
                zip([0, *(it.end() for it in pairs)], pairs, strict=False),
            )
        ]
        pairs = pairs if sum(len(it[0]) for it in pairs) == len(words) else [pair for _, pair in run]
        if len(pairs) < 2:
            pairs = [*filter(None, [_NUMBER_FIRST.fullmatch(words) or _LABEL_FIRST.fullmatch(words)])]
        found += [Figure(it["label"], it["value"], start + it.start("value")) for it in pairs]
    return found if len(found) > 1 and 3 * len(found) >= len(pieces) else []


def _in_table(text: str) -> Iterator[Figure]:
    """Labels over one row, or down the first of two columns."""
    rows = [
        [
            (cell[1], line.start() + cell.start(1))
            for cell in re.finditer(r"\| *((?:\[\[.*?\]\]|\\\||[^|])*?) *(?=\|)", line[0])
        ]
        for line in re.finditer(".+", text)
        if not (_RULER.fullmatch(line[0]) and "-" in line[0])
    ]
    pairs = zip(*rows, strict=False) if len(rows) == 2 else rows if all(len(row) == 2 for row in rows) else []
    for (label, _), (value, start) in pairs:
        if value and re.fullmatch(_WORDS, label := label.strip("*_: ")):
            yield Figure(label, value, start)


def dice_in_stats(text: str) -> Iterator[NamedDice]:
    """`bite (d8) or tail (d6, blast)`."""
    text = text.translate(_SPACES)
    after = 0
    for found in _IN_BRACKETS.finditer(text):
        before = text[max(after, found.start() - 100) : found.start()]
        if name := _NAME_BEFORE.search(before):
            # A word that comes straight after other dice only joins the two.
            is_joined = after and not before[: name.start()].strip() and "\n" not in before and " " in name[1]
            words = name[1].partition(" ")[2] if is_joined else name[1]
            yield NamedDice(
                words.strip("_"),
                found["dice"],
                found.start("dice"),
                re.sub("[*_]", "", found["notes"]).strip(),
            )
        after = found.end()


def dice_in_paragraph(text: str) -> Iterator[NamedDice]:
    """`***Bite.*** +4 to hit, 5 (1d6 + 2) damage`."""
    for line in re.finditer(".+", text):
        if len(line[0]) < 2000 and (found := _LED_BY_NAME.match(line[0])):
            yield NamedDice(found["name"].strip(), found["dice"], line.start() + found.start("dice"))


def dice_in_pieces(text: str) -> Iterator[NamedDice]:
    """`bite d8, tail d6`, or `Attacks: d8 bite, d6 tail`."""
    for line in re.finditer(r"[^\n:|]+", re.sub(r"\*\*[^*\n]+\*\*", lambda it: ":" * len(it[0]), text)):
        for piece in _PIECE.finditer(line[0]):
            if found := _BESIDE_NAME.fullmatch(piece[0]):
                dice = "first" if found["first"] else "last"
                start = line.start() + piece.start() + found.start(dice)
                yield NamedDice((found["after"] or found["before"]).strip("_."), found[dice], start)


def subtitle_terms(text: str) -> list[Figure]:
    """The terms of an opening line such as `*Large beast, unaligned*`. They have no labels."""
    if not (found := _SUBTITLE.match(text)):
        return []
    words = re.sub(r"\([^()]*\)", lambda it: " " * len(it[0]), found["words"]).replace(" ", ",", 1)
    terms = re.finditer(r"[^\s,](?:[^,]*[^\s,])?", words)
    return [Figure("", it[0], found.start("words") + it.start()) for it in terms]
