"""Dice as players type them: 1d8+1, 2d4 + 1D6 − 2, 4d6kh3, d%, 4dF, d66, 2d6×10."""

import re
from functools import lru_cache

from rulecalc import limits
from rulecalc.errors import RulesError
from rulecalc.language.dice import DIGIT_SIDES, Dice, Numbering, Term, dice_count, dice_of, side_count

_SIGNS = str.maketrans("‐‑‒–—−－＋*×", "-------+xx")
_NUMBER = "[0-9]{1,9}(?![0-9])"
_TERM = re.compile(
    rf"""\s* (?P<sign>[-+]?) \s*
    (?: (?P<size>{_NUMBER})? \s* d \s* (?P<sides>{_NUMBER}|f|%)
        (?: \s* (?P<keep>k\s*[hl]?|d\s*[hl]) \s* (?P<how_many>{_NUMBER})? )?
      | (?P<flat>{_NUMBER}) (?!\s*d) )
    (?: \s* x \s* (?P<factor>{_NUMBER}) )? \s*""",
    re.VERBOSE,
)
DICE_PATTERN = r"[0-9]{0,3}[dD](?:[0-9]{1,4}|[fF]|%)(?i:(?:k[hl]?|d[hl])[0-9]{0,3})?"
_TIMES = r"(?: ?[x×] ?[0-9]{1,9})?"
ONE_TERM = re.compile(rf"(?<![\w.]){DICE_PATTERN}(?![\w%])")
DICE_IN_TEXT = re.compile(
    rf"(?<![\w.]){DICE_PATTERN}{_TIMES}"
    rf"(?: ?[-+−–] ?(?:{DICE_PATTERN}{_TIMES}|[0-9]{{1,9}}))*(?![\w%]|[.,][0-9])"
)
_LETTERS = {"d", "df", "k", "kh", "kl", "dh", "dl", "x"}
_SLIPS = [
    (re.compile(pattern), advice)
    for pattern, advice in (
        (r"^\s*$", "it is empty"),
        (r"!", "'!' does not say how often a die explodes, so that goes under 'explode' and 'times'"),
        (r"(?<![a-z])d\s*(?:[-+]|$)", "give the number of sides after the d"),
        (r"[-+x]\s*(?:[-+x]|$)", "a number or dice must follow each sign"),
        (r"[0-9][.,/][0-9]", "use whole numbers alone"),
        (r"[0-9]{10}", "a number in it is too long"),
        (r"[0-9f%]\s+[0-9]", "put + or - between its parts"),
    )
]


@lru_cache(maxsize=2048)
def read_dice(text: str) -> Dice:
    plain = text.translate(_SIGNS).lower()
    terms, plus, at = [], 0, 0
    while not at or at < len(plain):
        found = _TERM.match(plain, at) if len(plain) <= limits.DICE_LENGTH else None
        if not found or (at and not found["sign"]):
            raise _unreadable(text, plain)
        factor = int(found["factor"] or 1) * (-1 if found["sign"] == "-" else 1)
        if found["flat"]:
            plus += factor * int(found["flat"])
        else:
            terms.append(_term(found, factor))
        at = found.end()
    return dice_of(terms, plus)


def _term(found: re.Match[str], factor: int) -> Term:
    size, written = dice_count(int(found["size"] or 1)), found["sides"]
    shape: Numbering = (
        "fudge" if written == "f" else "digits" if written in map(str, DIGIT_SIDES) else "numbered"
    )
    sides = {"f": 3, "%": 100, "00": 100}.get(written) or side_count(int(written))
    if not (keep := "".join((found["keep"] or "").split())):
        return Term(size, sides, shape, size, 0, factor)
    how_many, dropping = int(found["how_many"] or 1), keep.startswith("d")
    if how_many > size:
        raise RulesError(f"{how_many} dice cannot be {'dropped' if dropping else 'kept'} out of {size}")
    kept = size - how_many if dropping else how_many
    return Term(size, sides, shape, kept, size - kept if keep in ("k", "kh", "dl") else 0, factor)


def _unreadable(text: str, plain: str) -> RulesError:
    if len(plain) > limits.DICE_LENGTH:
        return RulesError(f"dice can be written in at most {limits.DICE_LENGTH} characters")
    advice = next((f"; {advice}" for pattern, advice in _SLIPS if pattern.search(plain)), "")
    return RulesError(f"'{text[:40]}' is not dice such as 2d6, 1d8+1 or 4d6kh3{advice}", near=text.strip())


@lru_cache(maxsize=2048)
def dice_or_formula(text: str) -> Dice | str:
    """What a `roll` says: dice, or else a formula that gives them, in which dice may be written too."""
    try:
        return read_dice(text)
    except RulesError:
        words = set(re.findall(r"[a-z_]+|[(\[]", text.lower()))
        if "d" in words and words <= _LETTERS:
            raise
    pieces = re.split(r"""('[^']*'|"[^"]*")""", text)
    pieces[::2] = [ONE_TERM.sub(r"dice('\g<0>')", code) for code in pieces[::2]]
    return "".join(pieces)
