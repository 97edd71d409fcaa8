"""Turns an entry or a row into the controls of a form, and a sent form back into one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, takewhile
from typing import Any

from rulecalc.fields import FIELD_TYPES, Control
from rulecalc.model import Field, Game
from rulecalc.names import name_order
from rulecalc.overlays import Json

Sent = Mapping[str, Sequence[str]]
"""A form's values, by their controls' names."""


@dataclass(frozen=True)
class Question:
    name: str
    label: str
    control: Control
    answer: Any = ""
    """As its control shows it: text, yes or no, the chosen ids, or amounts by id."""
    options: Mapping[str, str] = field(default_factory=dict)
    records: Sequence[Sequence["Question"]] = ()
    """Each record's questions. The last record is blank."""
    note: str = ""
    required: bool = False


def questions(game: Game, fields: Mapping[str, Field], record: object, prefix: str = "") -> list[Question]:
    """`record` may be from a change that does not apply, whose values are of any kind."""
    given = record if isinstance(record, dict) else {}
    return [_question(game, it, given.get(name, it.default), prefix + name) for name, it in fields.items()]


def _question(game: Game, declared: Field, value: object, name: str) -> Question:
    control = FIELD_TYPES[declared.type].control(declared)
    members = value if isinstance(value, list) else []
    answer: object = "" if value is None else str(value).strip()
    records = []
    match control:
        case "toggle":
            answer = value is True
        case "line":
            answer = " ".join(str(answer).split())
        case "number" if declared.type != "integer":
            control = "line"  # A number box takes no fraction.
        case "many":
            answer = members
        case "lines":
            answer = "\n".join(map(str, members))
        case "amounts":
            answer = value if isinstance(value, dict) else {}
        case "records":
            numbered = enumerate([*members, None])
            records = [questions(game, declared.fields, it, f"{name}.{at}.") for at, it in numbered]
    options = options_in(game, declared.of) if control in ("one", "many", "amounts") else {}
    unit = declared.format.unit
    label = f"{declared.label} ({unit})" if unit else declared.label
    note = "Left blank, it is worked out from the rules." if declared.worked_out else ""
    return Question(name, label, control, answer, options, records, note, required=declared.required)


def options_in(game: Game, collection: str | None) -> dict[str, str]:
    """Its entries, or else the game's tables."""
    things = game.collections[collection].entries if collection else game.tables
    return dict(sorted(((name, it.name) for name, it in things.items()), key=lambda it: name_order(it[1])))


def sent_record(fields: Mapping[str, Field], sent: Sent, shown: object, prefix: str = "") -> Json:
    """`shown` is the record that the form was made from. What a form cannot say is kept from it."""
    before, record = shown if isinstance(shown, dict) else {}, dict[str, Any]()
    for key, declared in fields.items():
        name, old = prefix + key, before.get(key, declared.default)
        texts, members = sent.get(name, ()), old if isinstance(old, list) else []
        match FIELD_TYPES[declared.type].control(declared):
            case "none":
                record |= {key: before[key]} if key in before else {}
            case "toggle":
                record[key] = bool(texts)
            case "many":  # Ticks say nothing of order, or of an entry that is listed twice.
                record[key] = [it for it in members if it in texts] + [
                    it for it in texts if it not in members
                ]
            case "lines":
                record[key] = "".join(texts).splitlines()
            case "amounts":
                boxes = {it.removeprefix(f"{name}."): sent[it][0] for it in sent if it.startswith(f"{name}.")}
                record[key] = {entry: text for entry, text in boxes.items() if text.strip()}
            case "records":
                record[key] = _records(declared, sent, members, name)
            case _:
                record[key] = "".join(texts)
    return record


def _records(declared: Field, sent: Sent, shown: list[object], name: str) -> list[Json]:
    """Each record sends its own name, with a second value if it is to be kept."""
    places = takewhile(lambda at: f"{name}.{at}" in sent, count())
    return [
        sent_record(declared.fields, sent, shown[at] if at < len(shown) else {}, f"{name}.{at}.")
        for at in places
        if len(sent[f"{name}.{at}"]) > 1
    ]
