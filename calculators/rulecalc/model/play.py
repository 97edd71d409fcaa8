"""What a calculator says about play: an action's changes, its trackers, and what it takes from others."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from rulecalc.errors import DataPath
from rulecalc.model.parts import Part, part_keys
from rulecalc.model.source import Formula, JsonNode, Link, Loop, Wording

Given = Mapping[str, Formula]
"""A formula for each input to fill in."""


def read_given(node: JsonNode, key: str = "given") -> Given:
    return node.by_id(key, lambda answer: answer.source(Formula))


def _target(node: JsonNode) -> Formula:
    return Formula(node.id, node.path)


def _targeted(node: JsonNode) -> tuple[Formula, Formula]:
    return _target(node), node.source(Formula)


@dataclass(frozen=True, eq=False, repr=False)
class Change(Part):
    """Edits that an action makes. A target is a formula that names an input, as `foe.wounds` does."""

    loop: Loop | None
    sets: tuple[tuple[Formula, Formula], ...]
    adds: tuple[tuple[Formula, Given], ...]
    rolls: tuple[Formula, ...]
    removes: Formula | None
    spends: tuple[tuple[Formula, Formula], ...]
    restores: tuple[tuple[Formula, Formula], ...]
    say: Wording | None
    """A sentence that it adds to the log's line, each time that it applies."""

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        def added(rows: JsonNode) -> tuple[Formula, Given]:
            return _target(rows), read_given(node.child("add"), rows.id)

        return cls(
            **part_keys(node),
            loop=node.optional("for", Loop),
            sets=node.each("set", _targeted),
            adds=node.each("add", added),
            rolls=node.each("roll", lambda target: target.source(Formula)),
            removes=node.optional("remove", Formula),
            spends=node.each("spend", _targeted),
            restores=node.each("restore", _targeted),
            say=node.optional("say", Wording),
        )


@dataclass(frozen=True, eq=False, repr=False)
class BorrowedRoll(Part):
    """A roll that is written elsewhere, and that an action throws."""

    id: str
    label: Wording | None
    loop: Loop | None
    roll: Formula

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(
            **part_keys(node),
            id=node.id,
            label=node.optional("label", Wording),
            loop=node.optional("for", Loop),
            roll=node.optional("roll", Formula) or node.source(Formula),
        )


@dataclass(frozen=True, eq=False, repr=False)
class Intake:
    """How a saved character, or the like, fills in a form. The formulas see the saved one's names."""

    path: DataPath
    calculator: Link
    given: Given
    label: str
    shares: tuple[Link, ...]
    """Inputs that both forms have. While a fight lasts, a change to one's answer reaches the other."""

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        calculator = node.child("calculator").source(Link)
        return cls(node.path, calculator, read_given(node), node.get("label", ""), node.links("shares"))


@dataclass(frozen=True, eq=False, repr=False)
class EntryIntake:
    """How an entry of a collection, such as a beast, fills in a row. The formulas see the entry's fields."""

    path: DataPath
    collection: Link
    given: Given

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(node.path, node.child("collection").source(Link), read_given(node))


@dataclass(frozen=True, eq=False, repr=False)
class Tracker:
    """How rows are listed in play."""

    order: Formula | None
    turn: Formula | None
    done: Formula | None
    out: Formula | None
    hidden: Formula | None
    """Whether players are not to know that the row is there."""
    side: Formula | None
    public: tuple[Link, ...]
    """What players may know of any row that they can see."""
    ends_turn: tuple[Link, ...]
    """The actions, of the form round the rows, that pass the turn on."""
    line: tuple[Link, ...]
    panel: tuple[Link, ...]
    name: Link | None
    fresh: tuple[Link, ...]

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(
            **{
                key: node.optional(key, Formula) for key in ("order", "turn", "done", "out", "hidden", "side")
            },
            public=node.links("public"),
            ends_turn=node.links("ends_turn"),
            line=node.links("line"),
            panel=node.links("panel"),
            name=node.optional("name", Link),
            fresh=node.links("fresh"),
        )
