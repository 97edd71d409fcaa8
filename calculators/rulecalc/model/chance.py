"""The hints with which a game steers what chance does with its forms."""

from dataclasses import dataclass
from typing import Self

from rulecalc.model.source import Formula, JsonNode, Link


@dataclass(frozen=True, eq=False, repr=False)
class InputHint:
    leave: bool
    weight: Formula | None
    """How likely each `option`, or each `key` of some points, is beside the others."""
    between: tuple[Formula, ...]
    """The least and the most for a number, or for how many options or rows there are."""
    words: Formula | None
    """A table, or a list of texts, for what would otherwise be typed in."""
    gm: bool
    """Whether an answer may be one that rests on the GM's word."""

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(
            node.get("leave", False),
            node.optional("weight", Formula),
            node.each("between", lambda end: end.source(Formula)),
            node.optional("words", Formula),
            node.get("gm", False),
        )


@dataclass(frozen=True, eq=False, repr=False)
class BuilderHint:
    names: Link | None
    """The table that a character's name is drawn from."""
    strength: Link | None
    """The number, or the list of rows, that says how strong an opponent is."""

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(node.optional("names", Link), node.optional("strength", Link))
