"""Numbers as sheets show them: `Cr1,200.50`, `1.200,5 kg`, `+2`, `1/8`, `15%`."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from rulecalc.language import read_numeral
from rulewright.importing.yaml_text import Numeral

DecimalMark = Literal[".", ","]

_SHOWN = re.compile(
    r"""(?P<sign>[-+−–]?) (?P<prefix>[$£€¥₹]\s?|[A-Z][A-Za-z]{1,2}\s?)? (?P<inner_sign>[-−]?)
    (?P<digits>(?:\d+\s)?\d+/\d+ | \d*\s?[¼½¾⅓⅔⅛⅜⅝⅞] | \d{1,3}(?:[\s'’]\d{3})+(?:[.,]\d+)? | [\d.,]*\d)
    (?P<unit>\s?[%$£€¥°] | \s?[^\W\d_]{1,8}\.?)?""",
    re.VERBOSE,
)
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,15})?[Ee][-+][0-9]{2}")
_DIGITS = re.compile(r"[0-9.,\s'’]+")
_SPELLINGS: dict[DecimalMark, re.Pattern[str]] = {
    ".": re.compile(r"(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+)?(?:\.\d+)?"),
    ",": re.compile(r"(?:0|[1-9]\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?"),
}
_DENOMINATORS = (2, 3, 4, 5, 6, 8, 10, 12, 16, 32)
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．＋－％", "0123456789.+-%")
_ORDINAL = ("st", "nd", "rd", "th")


class Shown(NamedTuple):
    sign: str
    prefix: str
    digits: str
    unit: str
    marks: tuple[DecimalMark, ...]
    """The decimal marks under which it is a number."""
    exact: bool
    """It was stored as a number, so it says nothing of how typed ones are spelt."""

    @property
    def is_ambiguous(self) -> bool:
        return len(self.marks) > 1 and not self.digits.isdigit() and not self.is_fraction

    @property
    def is_fraction(self) -> bool:
        return bool(self.digits.strip("0123456789.,"))

    def _plain(self, mark: DecimalMark) -> str:
        mark = mark if mark in self.marks else self.marks[0]
        return self.digits.replace("," if mark == "." else ".", "").replace(",", ".")

    def places(self, mark: DecimalMark) -> int:
        return len(self._plain(mark).partition(".")[2])

    def value(self, mark: DecimalMark) -> int | Numeral:
        if self.digits.isdecimal():
            return int(self.sign + self.digits)
        if not self.is_fraction:
            whole, _, part = self._plain(mark).partition(".")
            part = part.rstrip("0")
            return (
                Numeral(f"{self.sign.strip('+')}{whole or 0}.{part}") if part else int(f"{self.sign}0{whole}")
            )
        number = read_numeral(self.sign + self._plain(mark))
        assert number is not None
        return number if isinstance(number, int) else Numeral(number)


@lru_cache(maxsize=1024, typed=True)
def read_shown(text: str) -> Shown | None:
    if text.isascii() and text.isdigit() and len(text) <= 15 and (text[0] != "0" or text == "0"):
        return Shown("", "", text, "", (".", ","), False)
    if not text.isascii() and (plain := text.translate(_FULL_WIDTH)) != text:
        return read_shown(plain)
    if _SCIENTIFIC.fullmatch(text):
        text = Numeral(f"{Decimal(text.replace(',', '.')):f}")
    if len(text) > 50 or not (found := _SHOWN.fullmatch(text)) or (found["sign"] and found["inner_sign"]):
        return None
    digits, unit, exact = found["digits"].strip(), (found["unit"] or "").strip(), isinstance(text, Numeral)
    marks: tuple[DecimalMark, ...] = (".", ",")
    if _DIGITS.fullmatch(digits):
        digits = "".join(digits.replace("'", "").replace("’", "").split())
        marks = tuple(mark for mark in marks[: 1 if exact else 2] if _SPELLINGS[mark].fullmatch(digits))
    elif read_numeral(digits) is None or not (exact or _is_fraction(digits)):
        return None
    sign = found["sign"] or found["inner_sign"]
    shown = Shown("-" if sign in ("−", "–") else sign, found["prefix"] or "", digits, unit, marks, exact)
    fits = len(digits) <= 15 or all(read_numeral(shown._plain(mark)) is not None for mark in marks)
    return shown if marks and fits and unit not in _ORDINAL else None


def _is_fraction(digits: str) -> bool:
    """1/8 is one, but 20/60 is two ranges, and 3/2 may be three attacks in two rounds."""
    if not (found := re.search(r"(\d+)/(\d+)", digits)):
        return digits[-1] in "¼½¾⅓⅔⅛⅜⅝⅞"
    above, below = int(found[1]), int(found[2])
    return below in _DENOMINATORS and above < below and Fraction(above, below).denominator == below


def marks_shown_by(numbers: Iterable[Shown]) -> set[DecimalMark]:
    """2,5 and 1.200,50 show that the comma is the decimal mark. 1,200 shows nothing."""
    return {it.marks[0] for it in numbers if len(it.marks) == 1 and not it.exact}
