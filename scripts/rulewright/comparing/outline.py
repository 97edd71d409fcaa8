"""Reduces a thing to plain maps, lists and text, with every difference of mere spelling removed.

It is made from the model, in which a shorthand, a default written out and a moved file leave no trace.
"""

import ast
import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from rulecalc.fields import field_values
from rulecalc.language import numeral, read_dice
from rulecalc.limits import FORMULA_LENGTH
from rulecalc.model import (
    QUOTE,
    BaseInput,
    Calculator,
    Chapter,
    Check,
    ChoiceInput,
    Collection,
    Entry,
    Example,
    Formula,
    Game,
    Line,
    Lines,
    Link,
    NamedDice,
    NamedFormula,
    NumberFormat,
    Prose,
    Record,
    Rule,
    Source,
    StatedNumber,
    Step,
    Table,
    TableRow,
    Wording,
    label_from,
)
from rulecalc.overlays import FOLDERS
from rulecalc.tooling import roll_formula

Outline = str | list["Outline"] | dict[str, "Outline"]

_YAML_KEYS = {"loop": "for", "source": "from", "message": "else", "as_list": "list", "notation": "roll"}
_UNWRAPPED = {"form", "format", "record", "body", "gives"}
# Things that are compared in their own right, and what merely repeats another part.
_LEFT_OUT: Mapping[type, set[str]] = {
    Game: {*FOLDERS, "data", "house_rules", "book_readings", "without_set"},
    Collection: {"entries"},
    Entry: {"written_name", "has_page", "is_added"},
    Calculator: {"own_form"},
    Step: {"form"},
    ChoiceInput: {"many"},
}
_BLOCK_START = re.compile(r"\n(?=[ ]*(?:[|>#]|[-*+] |\d+[.)] ))")


def outline(part: Any) -> Outline:
    match part:
        case Formula():
            return _formula(part.text)
        case Prose() | Wording():
            return _prose(part.text)
        case Source():
            return " ".join(part.text.split())
        case bool():
            return str(part).lower()
        case Fraction():
            return numeral(part)
        case Record():
            return _record(part)
        case StatedNumber() if part.label == label_from(part.id):
            return outline(part.value)
        case Mapping():
            return {str(key): outline(value) for key, value in part.items()}
        case tuple() | list():
            return _members(part)
    return attributes(part) if is_dataclass(part) else str(part)


def attributes(part: Any) -> dict[str, Outline]:
    found: dict[str, Any] = {}
    left_out = {"path", "id", "collection", *_LEFT_OUT.get(type(part), ())}
    for name in (field.name for field in fields(part) if field.name not in left_out):
        value = getattr(part, name)
        if name not in _UNWRAPPED:
            found[_YAML_KEYS.get(name, name)] = value
        elif isinstance(value, Source):
            found["say" if isinstance(value, Wording) else "is"] = value
        elif isinstance(value, Lines):
            found |= {value.kind: value.lines, "keys": value.keys, "so_far": value.so_far}
        else:
            found |= attributes(value) if name != "record" else _record(value)
    return _present(found | _particulars(part))


def _particulars(part: Any) -> dict[str, Any]:
    """Attributes that the model holds otherwise than a contributor writes them."""
    found: dict[str, Any] = {}
    if hasattr(part, "id") and getattr(part, "label", None) == label_from(part.id):
        found["label"] = None
    match part:
        case NumberFormat():
            found["grouping"] = None if part.grouping else "false"
        case Rule() if part.level == 1:
            found["level"] = None
        case Chapter():
            found["rules"] = [rule.id for rule in part.rules]
        case Table():
            found["rows"] = {row_key(row): row.record for row in part.rows}
        case NamedFormula():
            found["params"] = [f"{name} ({label})" for name, label in part.params.items()]
        case StatedNumber():
            found |= {"value": None, "is": part.value}
        case Calculator():
            found["order of steps"] = [step.id for step in part.steps]
        case Step():
            found["holds"] = sorted(part.form.cells)
        case Check() if has_own_id(part):
            found["id"] = part.id
        case Line():
            found["id"] = part.id
        case NamedDice() if part.roll and not roll_formula(part):
            found["roll"] = str(read_dice(part.roll.text))
        case BaseInput():
            found["type"] = part.type_name
            if isinstance(part, ChoiceInput) and part.many and not part.count:
                found["count"] = "any"
            if isinstance(part, ChoiceInput):
                found["former_options"] = {key: was for key, was in part.former_options.items() if was}
    return found


def has_own_id(check: Check) -> bool:
    return check.id != "".join(check.must.text.split())


def _present(values: Mapping[str, Any]) -> dict[str, Outline]:
    """Leave out whatever says the same as not being there."""
    outlined = {
        key: outline(value) for key, value in values.items() if value is not None and value is not False
    }
    return {key: value for key, value in outlined.items() if value}


def _record(record: Record) -> dict[str, Outline]:
    return _present({name: value.compared() for name, value in field_values(record).items()})


def _members(members: tuple[Any, ...] | list[Any]) -> Outline:
    first = members[0] if members else None
    if isinstance(first, Check):
        return [outline(check) for check in sorted(members, key=lambda check: check.id)]
    if isinstance(first, Example):
        return {example.name: attributes(example) for example in members}
    if hasattr(first, "id") and not isinstance(first, Link | Line):
        return {member.id: outline(member) for member in members}
    return [outline(member) for member in members]


def row_key(row: TableRow) -> str:
    """The same for every spelling of a range."""
    return str(row.span or row.key)


def _formula(text: str) -> str:
    text = " ".join(text.split("\n")).strip()
    if len(text) > FORMULA_LENGTH:
        return text
    try:
        return ast.unparse(ast.parse(text, mode="eval"))
    except (SyntaxError, ValueError, RecursionError):
        return text


def _prose(text: str) -> str:
    """Where lines wrap means nothing; where paragraphs, list items and table rows begin does."""
    text = QUOTE.sub(lambda quote: f"{{{{ {_formula(quote['formula'])} }}}}", text)
    paragraphs = re.split(r"\n\s*\n", _BLOCK_START.sub("\n\n", text).strip())
    return " ¶ ".join(" ".join(paragraph.split()) for paragraph in paragraphs)
