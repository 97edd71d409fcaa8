"""Values as a reader sees them."""

from collections.abc import Iterable
from fractions import Fraction

from rulecalc import limits
from rulecalc.errors import RulesError
from rulecalc.language.values import Composite, Value
from rulecalc.model.number_format import PLAIN, NumberFormat

MINUS = "−"


def show(value: Value, style: NumberFormat = PLAIN, *, signed: bool = False) -> str:
    if type(value) is int and style is PLAIN:  # Most of all that is shown.
        return f"{MINUS}{-value:,}" if value < 0 else f"+{value:,}" if signed else f"{value:,}"
    match value:
        case Composite():
            return value.name
        case str():
            return value
        case bool():
            return "Yes" if value else "No"
        case int() | Fraction():
            digits, unit = _digits(max(value, -value), style), style.unit
            sign = MINUS if value < 0 and digits.strip("0.") else "+" if signed or style.signed else ""
            return sign + style.prefix + digits + (unit if unit in ("", "%") else f" {unit}")
        case dict() if value:
            amounts = (f"{show(key)} {show(amount, style, signed=signed)}" for key, amount in value.items())
            return _listed(len(value), amounts)
        case tuple() if value:
            return _listed(len(value), (show(member, style, signed=signed) for member in value))
    return "None"


def _listed(size: int, texts: Iterable[str]) -> str:
    """A list within its own limit can be too long to show whole, which is no fault of the rules."""
    shown, length = list[str](), -len(", ")
    for text in texts:
        length += len(", ") + len(text)
        if length > limits.WORKED_TEXT_LENGTH:
            shown.append(f"and {size - len(shown):,} more")
            break
        shown.append(text)
    return ", ".join(shown)


def joined(texts: Iterable[str], between: str = ", ") -> str:
    whole = None
    for text in texts:
        whole = text if whole is None else whole + between + text
        check_length(whole)
    return whole or ""


def check_length(text: str) -> None:
    if len(text) > limits.WORKED_TEXT_LENGTH:
        raise RulesError(f"a text here is longer than {limits.WORKED_TEXT_LENGTH:,} characters")


def _digits(number: int | Fraction, style: NumberFormat) -> str:
    if style.fractions and number.denominator != 1:
        whole, part = divmod(number, 1)
        text = f"{whole:,} {part}" if whole else str(part)
    elif style.decimals is None:
        text = _magnitude(number)
    else:
        scale = 10**style.decimals
        whole, part = divmod((number * scale * 2 + 1) // 2, scale)
        text = f"{whole:,}.{part:0{style.decimals}}" if style.decimals else f"{whole:,}"
    return text if style.grouping else text.replace(",", "")


def _magnitude(number: int | Fraction) -> str:
    if number.denominator == 1:
        return f"{int(number):,}"
    whole, part = divmod(round(number * 10_000), 10_000)
    if 10_000 % number.denominator == 0:
        return f"{whole:,}.{part:04}".rstrip("0")
    if number.denominator < 1_000:
        return str(number)
    return f"about {whole:,}.{part:04}"


def percent(chance: int | Fraction) -> str:
    """To one decimal, without rounding the unlikely to impossible or the likely to certain."""
    tenths = (chance * 2_000 + 1) // 2
    if tenths == 0 and chance > 0:
        return "<0.1%"
    if tenths == 1_000 and chance < 1:
        return ">99.9%"
    return show(Fraction(tenths, 10), NumberFormat(unit="%"))
