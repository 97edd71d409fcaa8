"""Reading the answers to numbers, toggles, texts and points."""

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal, NamedTuple, NoReturn

from rulecalc import limits
from rulecalc.errors import RulesError
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Env
from rulecalc.language.dice import Dice
from rulecalc.language.display import show
from rulecalc.language.notation import read_dice
from rulecalc.language.numerals import numeral, read_numeral
from rulecalc.language.provenance import SO_FAR
from rulecalc.language.values import Item, Key, Number, Points, Value, as_number, as_whole, distinct_keys
from rulecalc.model.form import (
    DiceInput,
    DrawInput,
    Input,
    IntegerInput,
    NumberInput,
    PointsInput,
    TextInput,
    ToggleInput,
)
from rulecalc.model.number_format import NumberFormat, format_of
from rulecalc.model.source import Formula

ProblemKind = Literal["unusable", "unknown", "illegal", "incomplete", "gm", "note", "error"]

_WHOLE = re.compile(rf"[+-]?\d{{1,{limits.ANSWER_DIGITS}}}")
_GROUPED = re.compile(r"\D?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_AMBIGUOUS = re.compile(r"\D?[1-9]\d{0,2},\d{3}")
_DASHES = str.maketrans("−–－＋", "---+")
_TOGGLES = {"true": True, "yes": True, "on": True, "1": True}
_TOGGLES |= {"false": False, "no": False, "off": False, "0": False}


class Flag(NamedTuple):
    kind: ProblemKind
    message: str
    waiver: str
    key: str


class NumberBox(NamedTuple):
    """One number on the form: what stands in its box, and its bounds."""

    shown: Any
    low: Number | None
    high: Number | None


class Answer:
    """What was found while reading one input. The form and the saved answers are both made from it."""

    def __init__(self, given: Any) -> None:
        self.given = given
        self.asked = False
        self.follows_default = False
        """Whether `given` was worked out from other answers."""
        self.flags: list[Flag] = []
        self.boxes: dict[Key, NumberBox] = {}
        self.options: tuple[Value, ...] | None = None
        self.count: int | None = None
        self.chosen: list[Value] = []
        self.unused: dict[str, Any] = {}
        """Parts of the answer that nothing asks for any more. They are kept."""

    def flag(self, kind: ProblemKind, message: str, waiver: str = "", key: str = "") -> None:
        self.flags.append(Flag(kind, message, waiver, key))

    def refuse(self, field: Input, message: str, kind: ProblemKind = "unusable") -> NoReturn:
        self.flag(kind, message)
        raise Pending(field.label)


def former_ids(option: Value) -> tuple[str, ...]:
    return option.was if isinstance(option, Item) else ()


def take_stored(stored: dict[str, Any], key: Key) -> Any:
    """Remove and return what is stored for a key, under its id or a former one."""
    for spelling in (str(key), *former_ids(key)):
        if spelling in stored:
            return stored.pop(spelling)
    return None


def whole_number(given: Any) -> int | None:
    if type(given) is int:
        return given if abs(given) < 10**limits.ANSWER_DIGITS else None
    if isinstance(given, float) and given.is_integer():
        return whole_number(int(given))
    text = given.strip().translate(_DASHES) if isinstance(given, str) else ""
    return int(text) if _WHOLE.fullmatch(text) else None


def typed_number(field: Input, given: Any) -> Number | None:
    if not isinstance(field, NumberInput):
        return whole_number(given)
    text = _bare(given, field.format) if type(given) in (int, float, str, Fraction) else ""
    if _AMBIGUOUS.fullmatch(text):
        return None
    # Many phones' number pads have a decimal comma and no point.
    return read_numeral(text.replace(",", "" if _GROUPED.fullmatch(text) else "."))


def _bare(given: object, style: NumberFormat) -> str:
    return str(given).replace(style.prefix.strip(), "", 1).strip().removesuffix(style.unit).strip()


def toggle_state(given: Any) -> bool | None:
    return _TOGGLES.get(str(given).strip().lower())


def read_number(field: IntegerInput | NumberInput | DrawInput, answer: Answer, env: Env) -> Number | None:
    number = _read_number(field, field.label, answer, answer.given, env, "")
    if answer.flags:
        raise Pending(field.label)
    return number


def read_toggle(field: ToggleInput, answer: Answer) -> bool:
    if (state := toggle_state(field.default if answer.given is None else answer.given)) is None:
        answer.refuse(field, f"{field.label} should be true or false.")
    return state


def read_text(field: TextInput, answer: Answer) -> str:
    given = field.default if answer.given is None else answer.given
    if type(given) not in (str, int) or len(str(given)) > limits.TEXT_LENGTH:
        answer.refuse(field, f"{field.label} should be a text of at most {limits.TEXT_LENGTH:,} characters.")
    if not str(given).strip() and not field.optional:
        answer.refuse(field, f"Fill in {field.label}.", "incomplete")
    return str(given).strip()


def read_typed_dice(field: DiceInput, answer: Answer) -> Dice | None:
    given = field.default if answer.given is None else answer.given
    if type(given) not in (str, int):
        answer.refuse(field, f"{field.label} should be dice, such as 2d6+1.")
    if not str(given).strip():
        if field.optional:
            return None
        answer.refuse(field, f"Enter dice for {field.label}, such as 2d6+1.", "incomplete")
    try:
        return read_dice(str(given))
    except RulesError as error:
        answer.refuse(field, f"{field.label}: {error.message}.")


def _read_number(
    field: IntegerInput | NumberInput | DrawInput | PointsInput,
    label: str,
    answer: Answer,
    given: Any,
    env: Env,
    key: Key,
) -> Number | None:
    def bound(formula: Formula | None) -> Number | None:
        if not formula:
            return None
        if (plain := _plain_number(formula.text)) is not None:
            return plain
        value = env.evaluate(formula)
        return (
            None if value is None else as_number(value) if isinstance(field, NumberInput) else as_whole(value)
        )

    if given is None:
        default = bound(field.default) if field.default else 0 if isinstance(field, PointsInput) else None
        given = numeral(default) if type(default) is Fraction else default
    elif field.default and _plain_number(field.default.text) is None:
        _rest_on_default(field.default, typed_number(field, given), env)
    # A bound refuses an answer but never changes a result.
    least, most = (None, None) if isinstance(field, DrawInput) else (field.min, field.max)
    (low, high), _ = env.run.provenance.apart(lambda: (bound(least), bound(most)))
    number = typed_number(field, given)
    answer.boxes[key] = NumberBox(str(given) if type(given) is Fraction else given, low, high)
    if given is None or not str(given).strip():
        if not field.optional:
            answer.flag(
                "incomplete" if given is None else "unusable", f"Enter a number for {label}.", key=str(key)
            )
    elif number is None:
        answer.flag("unusable", f"{label} {_what_is_wanted(field, given)}.", key=str(key))
    elif (low is not None and number < low) or (high is not None and number > high):
        answer.flag("unusable", f"{label} must be {_range_words(low, high, format_of(field))}.", key=str(key))
    return number


@lru_cache(maxsize=1024)
def _plain_number(formula: str) -> int | None:
    """Most bounds and defaults are one, and need no working out."""
    number = whole_number(formula)
    return number if str(number) == formula else None


def _what_is_wanted(field: Input, given: Any) -> str:
    if not isinstance(field, NumberInput):
        digits = f" of up to {limits.ANSWER_DIGITS} digits" if str(given).lstrip("+-").isdigit() else ""
        return f"must be a whole number{digits}"
    if _AMBIGUOUS.fullmatch(text := _bare(given, field.format)):
        return f"could be {text.replace(',', '')} or {text.replace(',', '.')}; write one of those"
    return "must be a number, such as 12, 12.5 or 1/8"


def _rest_on_default(default: Formula, given: Number | None, env: Env) -> None:
    """Saving writes defaults out, and one that comes from a ruling rests on it all the same."""
    with suppress(Pending, RulesError):
        value, basis = env.run.provenance.apart(env.evaluate, default)
        if value == given:
            env.run.provenance.add(basis & ~SO_FAR)


def _range_words(low: Number | None, high: Number | None, style: NumberFormat) -> str:
    least, most = (show(end, style.in_a_sentence()) for end in (low, high))
    if low is None or high is None:
        return f"{least} or more" if high is None else f"{most} or less"
    return least if low == high else f"from {least} to {most}"


def read_points(field: PointsInput, answer: Answer, env: Env) -> Points:
    keys = distinct_keys(env.evaluate(field.keys))
    given = answer.given or {}
    if not isinstance(given, Mapping):
        answer.refuse(field, f"{field.label} should give a number for each thing, by its id.")
    env.run.spend(5 * len(keys))
    unused, points = {str(key): amount for key, amount in given.items()}, Points()
    for key in keys:
        keyed = env.with_names({"key": key})
        if amount := _read_number(field, show(key), answer, take_stored(unused, key), keyed, key):
            points[key] = amount
    answer.unused = {key: amount for key, amount in unused.items() if whole_number(amount) != 0}
    refused = bool(answer.flags)
    for key, amount in answer.unused.items():
        game_values = env.run.game_values
        figure = "" if (number := whole_number(amount)) is None else f" ({show(number)})"
        message = (
            f"{field.label}: “{game_values.name_for(key)}”{figure} is kept, but is not on offer or counted."
        )
        answer.flag("note" if game_values.entry(key) else "unknown", message, key=key)
    if refused:
        raise Pending(field.label)
    return points
