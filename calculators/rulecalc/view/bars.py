"""A figure that is so much out of a whole, such as a pool that is being spent."""

from fractions import Fraction

from rulecalc.language.values import Number, Value
from rulecalc.view.markup import Html, el

_LOW = 25


def bar(value: Value, whole: Number | None) -> Html | None:
    if not whole or whole < 0 or not isinstance(value, (int, Fraction)):
        return None
    share = max(0, min(100, round(Fraction(value * 100, whole))))
    return el(
        "span.bar.low" if share <= _LOW else "span.bar",
        el("span", style=f"width:{share}%"),
        aria_hidden="true",
    )
