"""What calculators and named formulas are made of: bodies, lines, checks and rolls."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from rulecalc.errors import DataPath
from rulecalc.model.dice import NamedDice
from rulecalc.model.number_format import NumberFormat
from rulecalc.model.source import Formula, JsonNode, Link, Loop, Wording, label_from

Show = Literal["headline", "detail", "hidden"]
CheckKind = Literal["illegal", "incomplete", "gm", "note"]


@dataclass(frozen=True, eq=False, repr=False)
class Part:
    path: DataPath
    when: Formula | None
    rule: Link | None
    rests_on: tuple[Link, ...]


def part_keys(node: JsonNode) -> dict[str, Any]:
    return {
        "path": node.path,
        "when": node.optional("when", Formula),
        "rule": node.optional("rule", Link),
        "rests_on": node.links("rests_on"),
    }


@dataclass(frozen=True, eq=False, repr=False)
class Line(Part):
    label: Wording | None
    gives: Formula | Wording
    loop: Loop | None
    to: Formula | None
    id: str
    """Makes a case an option, whose words are what it `gives`."""

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        option, label = node.get("id", ""), node.optional("label", Wording)
        words = (label or Wording(label_from(option), node.path)) if option else node.optional("say", Wording)
        return cls(
            **part_keys(node),
            id=option,
            label=None if option else label,
            gives=words or node.child("is").source(Formula),
            loop=node.optional("for", Loop),
            to=node.optional("to", Formula),
        )


@dataclass(frozen=True, eq=False, repr=False)
class Lines:
    path: DataPath
    kind: Literal["sum", "tally", "cases"]
    lines: tuple[Line, ...]
    keys: Formula | None
    so_far: bool


Body = Formula | Wording | Lines


def read_body(node: JsonNode) -> Body:
    if not isinstance(node.data, dict):
        return node.source(Formula)
    for kind in ("sum", "tally", "cases"):
        if kind in node.data:
            lines = node.each(kind, Line.read)
            keys = node.optional("keys", Formula)
            return Lines((*node.path, kind), kind, lines, keys, node.get("so_far", False))
    return node.optional("say", Wording) or node.child("is").source(Formula)


@dataclass(frozen=True, eq=False, repr=False)
class Opener:
    """A link from a result to another calculator, filled in."""

    calculator: Link
    label: Wording | None
    when: Formula | None
    given: Mapping[str, Formula]

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(
            node.child("calculator").source(Link),
            node.optional("label", Wording),
            node.optional("when", Formula),
            node.by_id("given", lambda answer: answer.source(Formula)),
        )


@dataclass(frozen=True, eq=False, repr=False)
class Pool:
    """What lets actions `spend` and `restore` a value that is out of a whole."""

    lost: Link
    """The input that stores how far it is below its whole."""
    least: Formula | None
    overflow: Link | None
    """The pool that takes what this one cannot."""

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        lost = node.child("lost").source(Link)
        return cls(lost, node.optional("min", Formula), node.optional("overflow", Link))


@dataclass(frozen=True, eq=False, repr=False)
class ValueCell(Part):
    """A calculator's value, a roll's value or an outcome."""

    id: str
    label: str
    body: Body
    show: Show
    format: NumberFormat
    note: Wording | None
    opens: tuple[Opener, ...]
    out_of: Formula | None
    abbreviation: str
    pool: Pool | None = None

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(
            **part_keys(node),
            id=node.id,
            label=node.label,
            body=read_body(node),
            show=node.get("show", "detail"),
            format=NumberFormat.read(node),
            note=node.optional("note", Wording),
            opens=node.each("opens", Opener.read),
            out_of=node.optional("out_of", Formula),
            abbreviation=node.get("abbreviation", ""),
            pool=Pool.read(node.child("pool")) if node.get("pool") else None,
        )


@dataclass(frozen=True, eq=False, repr=False)
class Check(Part):
    id: str
    must: Formula
    message: Wording
    kind: CheckKind
    loop: Loop | None
    at: Link | None

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        must = node.child("must").source(Formula)
        return cls(
            **part_keys(node),
            # Without an id, a waiver lasts only as long as the test that was waived.
            id=node.get("id") or "".join(must.text.split()),
            must=must,
            message=node.child("else").source(Wording),
            kind=node.get("kind", "illegal"),
            loop=node.optional("for", Loop),
            at=node.optional("at", Link),
        )


@dataclass(frozen=True, eq=False, repr=False)
class Roll(Part):
    id: str
    label: str
    dice: Mapping[str, NamedDice]
    values: Mapping[str, ValueCell]
    outcomes: Mapping[str, ValueCell]
    chart: Link
    otherwise: str

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        dice = node.by_id("dice", NamedDice.read)
        return cls(
            **part_keys(node),
            id=node.id,
            label=node.label,
            dice=dice,
            values=node.by_id("values", ValueCell.read),
            outcomes=node.by_id("outcomes", ValueCell.read),
            chart=node.optional("chart", Link) or Link(next(iter(dice)), node.path),
            otherwise=node.get("otherwise", "Failure"),
        )
