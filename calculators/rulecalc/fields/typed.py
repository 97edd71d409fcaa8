"""Reads single values as people type them: in a rule file, in a form, or in a stranger's house rules."""

import re
from collections.abc import Callable, Mapping

from rulecalc import limits
from rulecalc.errors import InputError
from rulecalc.language.numerals import numeral, read_numeral

NAME_LENGTH = 200
"""As in the schemas."""
# What a rule file may not hold, and what would reorder a line.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffd-\uffff]"
)
_DASHES = str.maketrans("‐‑‒–—−", "------")
_WHOLE = re.compile(r"[-+]?\d+")
_DICE = re.compile(r"([0-9]{0,9}) ?d ?([0-9]{1,9}|f|%)", re.I)
_TOGGLES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def _number(text: str) -> int | str:
    if (number := read_numeral(text)) is None:
        return text
    return number if isinstance(number, int) else numeral(number) if "." in text else str(number)


def _integer(text: str) -> int | str:
    # With a point it is refused, since 1.000 is a thousand in half the world.
    return _number(text) if _WHOLE.fullmatch(text.translate(_DASHES)) else text


def _dice(text: str) -> str:
    found = _DICE.fullmatch(text)
    return f"{found[1]}d{found[2].upper()}" if found else text


_READERS: Mapping[str, Callable[[str], int | str | bool]] = {
    "integer": _integer,
    "number": _number,
    "toggle": lambda text: _TOGGLES.get(text.lower(), text),
    "formula": lambda text: str(_integer(text)),
    "dice": _dice,
    "range": lambda text: text if text.startswith("--") else re.sub(r" *- *", "-", text.translate(_DASHES)),
}


def read_scalar(kind: str, text: str) -> int | str | bool:
    """Gives a value as a game's JSON holds it. `kind` is a schema's `format`; a misfit stays text."""
    return _READERS[kind](text) if kind in _READERS else text


def typed_text(typed: object, most: int = limits.TEXT_LENGTH) -> str:
    if not isinstance(typed, (str, int)) or isinstance(typed, bool):
        raise InputError("this should be text")
    if len(text := _UNPRINTABLE.sub("", str(typed)).strip()) > most:
        raise InputError(f"this is too long: the limit is {most:,} characters")
    return text


def typed_line(typed: object, most: int = limits.TEXT_LENGTH) -> str:
    return " ".join(typed_text(typed, most).split())


def typed_number(typed: object, whole: bool = False) -> int | str:
    """Gives a number as a game's JSON holds it, or says what is wrong with it."""
    text = typed_line(str(typed) if isinstance(typed, float) else typed)
    written = _integer(text) if whole else _number(text)
    if isinstance(written, str) and (whole or read_numeral(written) is None):
        wanted = "a whole number" if whole else "a number such as 3, −2, 0.5 or 1/8"
        raise InputError(f"“{text[:60]}” is not {wanted}" if text else f"type {wanted}")
    if any(len(digits) > limits.ANSWER_DIGITS for digits in re.findall(r"\d+", str(written))):
        raise InputError(f"a number may have {limits.ANSWER_DIGITS} digits at most")
    return written


def typed_list(typed: object) -> list[object]:
    if not isinstance(typed, list) or len(typed) > limits.ROWS:
        raise InputError(f"this should be a list of {limits.ROWS} things at most")
    return typed


def typed_mapping(typed: object) -> dict[str, object]:
    if not isinstance(typed, dict):
        raise InputError("this should give names, each with a value")
    return typed
