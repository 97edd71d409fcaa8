"""Pieces of text from a game's data, each remembering where it was written."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from rulecalc.errors import DataPath

T = TypeVar("T")

QUOTE = re.compile(r"\{\{(?P<formula>[^\n]{0,1000}?)\}\}(?!\})")
LINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]|\\\n]{1,200})(?:\\?\|(?P<words>[^\[\]]{1,300}))?\]\]")


@dataclass(frozen=True, eq=False, repr=False)
class Source:
    text: str
    path: DataPath


class Formula(Source):
    """An expression."""


@dataclass(frozen=True, eq=False, repr=False)
class CellFormula(Formula):
    """One in a table's cell, which sees its row as `this` and what was looked up as `key`."""

    table: str
    row: str
    column: str


class Loop(Source):
    """`name in expression`."""


class Wording(Source):
    """Plain text that may `QUOTE` formulas."""


class Prose(Source):
    """Markdown that may `QUOTE` formulas and `LINK` to things."""


class Link(Source):
    """The id of something in the game, bare or as `kind/id`."""


S = TypeVar("S", bound=Source)


def label_from(identifier: str) -> str:
    return re.sub("[_-]", " ", identifier).capitalize()


class JsonNode:
    """A position in a game's JSON, which the schemas have already passed."""

    __slots__ = ("data", "path")

    def __init__(self, data: Any, path: DataPath) -> None:
        self.data = data
        self.path = path

    @property
    def id(self) -> str:
        return str(self.path[-1])

    @property
    def label(self) -> str:
        return str(self.get("label") or label_from(self.id))

    def get(self, key: str, default: Any = None) -> Any:
        return self.data.get(key, default) if isinstance(self.data, dict) else default

    def child(self, key: str) -> Self:
        return type(self)(self.get(key), (*self.path, key))

    def children(self) -> list[Self]:
        """The members of this list or mapping."""
        pairs = self.data.items() if isinstance(self.data, dict) else enumerate(self.data or ())
        return [type(self)(data, (*self.path, name)) for name, data in pairs]

    def members(self, key: str) -> list[Self]:
        return self.child(key).children() if self.get(key) else []

    def by_id(self, key: str, read: Callable[[Self], T]) -> Mapping[str, T]:
        return {member.id: read(member) for member in self.members(key)}

    def each(self, key: str, read: Callable[[Self], T]) -> tuple[T, ...]:
        return tuple(read(member) for member in self.members(key))

    def source(self, kind: type[S]) -> S:
        return kind(str(self.data), self.path)

    def optional(self, key: str, kind: type[S]) -> S | None:
        found = self.get(key)
        return None if found is None else kind(str(found), (*self.path, key))

    def links(self, key: str) -> tuple[Link, ...]:
        return tuple(member.source(Link) for member in self.members(key))
